//! A problem's page.

use crate::kit::{About, Judged, Rules, Text};

/// The language of a statement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Language {
    pub(crate) fn pick<T>(self, [english, chinese]: [T; 2]) -> T {
        match self {
            Self::English => english,
            Self::Chinese => chinese,
        }
    }

    pub(crate) fn text(self, about: &About) -> &Text {
        self.pick([&about.english, &about.chinese])
    }
}

pub(crate) fn markdown(problem: &dyn Judged, language: Language) -> String {
    let (about, say) = (problem.about(), |words: [&str; 2]| language.pick(words).to_owned());
    let (text, heading) = (language.text(about), |words: [&str; 2]| format!("## {}", say(words)));
    let judges = match about.judges {
        [] => say(["The format is our own.", "本题使用我们自己的格式。"]),
        judges => say(["Judge: ", "评测："]) + &judges.join(", "),
    };
    let limits = about.limits.iter().map(|limit| {
        let [judge, ours] = [Rules::Judge, Rules::Ours].map(|rules| {
            let (least, most) = limit.range(rules);
            format!("{} ≤ {} ≤ {}", number(least), limit.name, number(most))
        });
        let wider = language.pick([format!(" (ours: {ours})"), format!("（我们的范围：{ours}）")]);
        format!("- {judge}{}", if judge == ours { "" } else { &wider })
    });
    let mut paragraphs = vec![
        format!("# {} ({})", text.title, about.slug),
        judges,
        text.task.into(),
        heading(["Input", "输入格式"]),
        verbatim(about.layout),
        text.input.into(),
        heading(["Output", "输出格式"]),
        text.output.into(),
    ];
    if !about.limits.is_empty() {
        paragraphs.extend([heading(["Limits", "数据范围"]), limits.collect::<Vec<_>>().join("\n")]);
    }
    paragraphs.extend([
        heading(["Sample", "样例"]),
        say(["Input:", "输入："]),
        verbatim(about.sample.input),
        say(["Output:", "输出："]),
        verbatim(about.sample.output),
    ]);
    paragraphs.join("\n\n") + "\n"
}

pub(crate) fn hints(problem: &dyn Judged, language: Language) -> Vec<String> {
    let hints = language.text(problem.about()).hints.into_iter().zip(1..);
    hints
        .map(|(hint, number)| format!("## {} {number}\n\n{hint}\n", language.pick(["Hint", "提示"])))
        .collect()
}

pub(crate) fn solution(problem: &dyn Judged, language: Language) -> String {
    let (about, say) = (problem.about(), |words: [&str; 2]| language.pick(words).to_owned());
    let (text, heading) = (language.text(about), |words: [&str; 2]| format!("## {}", say(words)));
    let right = problem
        .answer(about.counterexample.input, Rules::Ours, &mut [])
        .expect("tests solve every counterexample");
    let paragraphs = [
        heading(["Method", "解法"]),
        text.method.into(),
        heading(["A common mistake", "常见错误"]),
        text.mistake.into(),
        say(["On the input", "对于输入"]),
        verbatim(about.counterexample.input),
        say(["it prints", "错误的程序输出"]),
        verbatim(about.counterexample.output),
        say(["but the answer is", "而正确答案是"]),
        verbatim(&right),
    ];
    paragraphs.join("\n\n") + "\n"
}

fn verbatim(text: &str) -> String {
    text.trim_end()
        .lines()
        .map(|line| format!("    {line}").trim_end().to_owned())
        .collect::<Vec<_>>()
        .join("\n")
}

/// As `250000`, `5×10^6` or `-10^18`.
fn number(value: i64) -> String {
    let digits = value.to_string();
    let lead = digits.trim_end_matches('0');
    match (lead, digits.len() - lead.len()) {
        ("1" | "-1", zeros @ 5..) => format!("{lead}0^{zeros}"),
        (_, zeros @ 5..) if lead.trim_start_matches('-').len() == 1 => format!("{lead}×10^{zeros}"),
        _ => digits,
    }
}
