//! What makes a problem.

use super::verdict::same_lines;
use super::{
    Canvas, Checked, Dice, Limit, Mistake, Printer, Result, Rules, Scanner, Verdict, Wanted, Witness,
};
use crate::Language;

/// A problem in its judge's terms.
pub(crate) trait Classic: Sync + 'static {
    type Input: 'static;
    type Answer;

    const ABOUT: About;
    /// Beside the one in its statement.
    const OTHER_MISTAKES: &[Mistake] = &[];
    /// Each is named after the trap that it sets, and keeps to the limits that its dice give it.
    const GENERATORS: &[Generator<Self::Input>];
    /// For a problem with several right outputs. Any other is compared line by line.
    const CHECKER: Option<Checker<Self::Input, Self::Answer>> = None;

    /// Refuses every invalid input, at the place where it goes wrong.
    fn read(text: &mut Scanner) -> Result<Self::Input>;
    fn write_input(input: &Self::Input, out: &mut Printer);
    fn solve(input: &Self::Input) -> Result<Self::Answer>;
    fn write(input: &Self::Input, answer: &Self::Answer, out: &mut Printer);
    fn explain(input: &Self::Input, answer: &Self::Answer, witness: &mut Witness);
    fn draw(input: &Self::Input, answer: &Self::Answer, canvas: &mut Canvas);

    /// Something about an input that is legal but that the judge's data never shows, in English and Chinese.
    fn rarity(_: &Self::Input) -> Option<[&'static str; 2]> {
        None
    }
}

pub(crate) type Generator<Input> = (&'static str, fn(&mut Dice) -> Input);
/// Reads somebody's output, given the input and our own answer. Text that it leaves unread is an error.
pub(crate) type Checker<Input, Answer> = fn(&Input, &Answer, &mut Scanner) -> Checked;

/// The source of `classic show` and of the pages in docs/.
pub(crate) struct About {
    pub(crate) slug: &'static str,
    /// The judges whose format it follows, as `"Luogu P1090"`.
    pub(crate) judges: &'static [&'static str],
    /// Other titles that it goes by, as at its judges.
    pub(crate) aliases: &'static [&'static str],
    /// The input line by line, with `…` for more of the same.
    pub(crate) layout: &'static str,
    pub(crate) limits: &'static [Limit],
    pub(crate) sample: Example,
    /// An input, and the wrong output that the common mistake gives for it.
    pub(crate) counterexample: Example,
    pub(crate) english: Text,
    pub(crate) chinese: Text,
}

#[derive(Clone, Copy)]
pub(crate) struct Example {
    pub(crate) input: &'static str,
    pub(crate) output: &'static str,
}

/// Each is one paragraph of Markdown.
pub(crate) struct Text {
    pub(crate) title: &'static str,
    pub(crate) task: &'static str,
    /// With the conditions that the table of limits cannot hold.
    pub(crate) input: &'static str,
    pub(crate) output: &'static str,
    /// Each goes a step further towards the method, and leaves the last to the student.
    pub(crate) hints: [&'static str; 2],
    pub(crate) method: &'static str,
    pub(crate) mistake: &'static str,
}

/// A [`Classic`] with its types hidden, for the registry.
pub(crate) trait Judged: Sync {
    fn about(&self) -> &'static About;
    fn generators(&self) -> Vec<&'static str>;
    fn has_checker(&self) -> bool;
    fn other_mistakes(&self) -> &'static [Mistake];
    fn generate(&self, generator: usize, dice: &mut Dice) -> String;
    fn validate(&self, input: &str) -> Result<()>;
    /// Lays an input out as the judge does. If it is only cut short, the error says what comes next.
    fn rewrite(&self, input: &str, rules: Rules) -> std::result::Result<String, Option<Wanted>>;
    fn answer(&self, input: &str, rules: Rules, witnesses: &mut [Witness]) -> Result<String>;
    fn draw(&self, input: &str, canvas: &mut Canvas) -> Result<()>;
    fn rarity(&self, input: &str) -> Option<[&'static str; 2]>;
    /// A verdict for each output.
    fn judge(&self, input: &str, outputs: &[&str], language: Language) -> Result<Vec<Verdict>>;
}

impl<C: Classic> Judged for C {
    fn about(&self) -> &'static About {
        &C::ABOUT
    }

    fn generators(&self) -> Vec<&'static str> {
        C::GENERATORS.iter().map(|generator| generator.0).collect()
    }

    fn has_checker(&self) -> bool {
        C::CHECKER.is_some()
    }

    fn other_mistakes(&self) -> &'static [Mistake] {
        C::OTHER_MISTAKES
    }

    fn generate(&self, generator: usize, dice: &mut Dice) -> String {
        Printer::print(|out| C::write_input(&C::GENERATORS[generator].1(dice), out))
    }

    fn validate(&self, input: &str) -> Result<()> {
        let mut scanner = Scanner::new(input, Rules::Ours);
        C::read(&mut scanner)?;
        scanner.finish()
    }

    fn rewrite(&self, input: &str, rules: Rules) -> std::result::Result<String, Option<Wanted>> {
        let mut scanner = Scanner::new(input, rules);
        let input = C::read(&mut scanner).map_err(|_| scanner.wanted())?;
        Ok(Printer::print(|out| C::write_input(&input, out)))
    }

    fn answer(&self, input: &str, rules: Rules, witnesses: &mut [Witness]) -> Result<String> {
        let (input, answer) = solved::<C>(input, rules)?;
        witnesses.iter_mut().for_each(|witness| C::explain(&input, &answer, witness));
        Ok(Printer::print(|out| C::write(&input, &answer, out)))
    }

    fn draw(&self, input: &str, canvas: &mut Canvas) -> Result<()> {
        solved::<C>(input, Rules::Ours).map(|(input, answer)| C::draw(&input, &answer, canvas))
    }

    fn rarity(&self, input: &str) -> Option<[&'static str; 2]> {
        C::rarity(&C::read(&mut Scanner::new(input, Rules::Ours)).ok()?)
    }

    fn judge(&self, input: &str, outputs: &[&str], language: Language) -> Result<Vec<Verdict>> {
        let (input, answer) = solved::<C>(input, Rules::Ours)?;
        let check = |output: &str| match C::CHECKER {
            Some(checker) => {
                let mut output = Scanner::new(output, Rules::Ours);
                output.language = language;
                checker(&input, &answer, &mut output)?;
                Ok(output.finish()?)
            }
            None => same_lines(&Printer::print(|out| C::write(&input, &answer, out)), output, language),
        };
        Ok(outputs.iter().map(|output| check(output).err().unwrap_or(Verdict::Accepted)).collect())
    }
}

pub(crate) fn solved<C: Classic>(text: &str, rules: Rules) -> Result<(C::Input, C::Answer)> {
    let mut scanner = Scanner::new(text, rules);
    let input = C::read(&mut scanner)?;
    // Some faults, such as a graph with no trail, show only in solving. They are charged to the last value.
    let last_value = scanner.place();
    scanner.finish()?;
    let located =
        |error: super::Error| if error.is_exhaustion() { error } else { error.after(&text[..last_value]) };
    let answer = C::solve(&input).map_err(located)?;
    Ok((input, answer))
}
