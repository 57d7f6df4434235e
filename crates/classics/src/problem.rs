//! The registry, and a problem as text.

use std::borrow::Cow;

use tilewright::Encoding;

use crate::cases::{Case, Size};
use crate::error::{Error, Result};
use crate::kit::{Canvas, Judged, Rules, Verdict, Witness, decode_input, decode_output, diagnose, overflow};
use crate::statement::{self, Language};
use crate::{cpp_checkers, data_structures, divide_and_conquer, graphs, greedy, mathematics, search};

/// The English and Chinese name of each topic, and its problems.
static TOPICS: [([&str; 2], &[&dyn Judged]); 6] = [
    (["Greedy", "贪心"], greedy::PROBLEMS),
    (["Divide and conquer", "分治"], divide_and_conquer::PROBLEMS),
    (["Search", "搜索"], search::PROBLEMS),
    (["Graphs", "图论"], graphs::PROBLEMS),
    (["Mathematics", "数学"], mathematics::PROBLEMS),
    (["Data structures", "数据结构"], data_structures::PROBLEMS),
];

/// One problem, in its judge's text format. Text is UTF-8, or UTF-16 with a byte order mark.
#[derive(Clone, Copy)]
pub struct Problem {
    topic: [&'static str; 2],
    pub(crate) judged: &'static dyn Judged,
    encoding: Encoding,
    language: Language,
}

/// An output with the evidence for it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explained {
    /// As [`Problem::solve`] gives it.
    pub output: String,
    /// Lines for people, or one JSON object.
    pub witness: String,
}

impl Problem {
    /// Every problem, topic by topic.
    pub fn all() -> impl Iterator<Item = Self> {
        TOPICS.iter().flat_map(|&(topic, problems)| {
            problems.iter().map(move |&judged| Self {
                topic,
                judged,
                encoding: Encoding::default(),
                language: Language::default(),
            })
        })
    }

    /// Finds a problem by its slug, its title in any language, or its id at a judge whose format it
    /// follows. Letter case, blanks and hyphens do not matter. The error suggests the nearest name.
    pub fn find(name: &str) -> Result<Self> {
        let plain = |name: &str| -> String {
            name.chars()
                .filter(|mark| mark.is_alphanumeric())
                .flat_map(char::to_lowercase)
                .take(200)
                .collect()
        };
        // Luogu puts the contest before a title, as in "[NOIP 2004 提高组] 合并果子".
        let wanted = plain(name.rsplit([']', '】']).next().unwrap_or(name));
        let likeness = |known: &str| {
            let known = plain(known);
            let is_part = wanted.len() >= 4 && known != wanted && known.contains(&wanted);
            strsim::normalized_damerau_levenshtein(&known, &wanted).max(if is_part { 0.9 } else { 0.0 })
        };
        let scored = Self::all().flat_map(|problem| problem.names().map(move |known| (problem, known)));
        let best = scored
            .map(|(problem, known)| (likeness(known), problem, known))
            .reduce(|best, next| if next.0 > best.0 { next } else { best });
        let hint = match best {
            Some((1.0.., problem, _)) => return Ok(problem),
            Some((0.5.., problem, known)) if known == problem.slug() => format!("; did you mean {known}?"),
            Some((0.5.., problem, known)) => format!("; did you mean {} ({known})?", problem.slug()),
            _ => String::new(),
        };
        Err(Error::input(format!("no problem is called {name:?}{hint}")))
    }

    /// Reads text in this encoding instead of UTF-8, unless it has a byte order mark.
    pub fn with_encoding(self, encoding: Encoding) -> Self {
        Self { encoding, ..self }
    }

    /// Says in this language why an output is wrong. A fault in how a value is written is always told in English.
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub(crate) fn names(self) -> impl Iterator<Item = &'static str> {
        let about = self.judged.about();
        let ids = about.judges.iter().filter_map(|judge| judge.rsplit_once(' ')).map(|(_, id)| id);
        [about.slug, about.english.title, about.chinese.title]
            .into_iter()
            .chain(about.judges.iter().copied())
            .chain(about.aliases.iter().copied())
            .chain(ids)
    }

    /// Its short name, such as `merge-fruit`.
    pub fn slug(self) -> &'static str {
        self.judged.about().slug
    }

    /// Its name for people.
    pub fn title(self, language: Language) -> &'static str {
        language.text(self.judged.about()).title
    }

    /// The name of its topic.
    pub fn topic(self, language: Language) -> &'static str {
        language.pick(self.topic)
    }

    /// Where it can be submitted, such as `Luogu P1090`. There is none if the format is our own.
    pub fn judges(self) -> &'static [&'static str] {
        self.judged.about().judges
    }

    /// The task, formats, limits and a sample, in Markdown. It has no word of the method.
    pub fn statement(self, language: Language) -> String {
        statement::markdown(self.judged, language)
    }

    /// The input of the statement's sample.
    pub fn sample(self) -> &'static str {
        self.judged.about().sample.input
    }

    /// Steps towards the method, each a section of Markdown.
    pub fn hints(self, language: Language) -> Vec<String> {
        statement::hints(self.judged, language)
    }

    /// The method and the common mistake, in Markdown.
    pub fn solution(self, language: Language) -> String {
        statement::solution(self.judged, language)
    }

    /// Whether an input can have several right outputs, so that comparing text will not do.
    pub fn needs_special_judge(self) -> bool {
        self.judged.has_checker()
    }

    /// The source of a testlib checker, if it [needs one](Self::needs_special_judge).
    pub fn cpp_checker(self) -> Option<&'static str> {
        cpp_checkers::source(self.slug())
    }

    /// Holds an input to the format and our limits without solving it. Some faults show only in solving.
    pub fn validate(self, input: &[u8]) -> Result<()> {
        self.judged.validate(&decode_input(input, self.encoding)?)
    }

    /// The output for an input, which must be valid and within our limits.
    pub fn solve(self, input: &[u8]) -> Result<String> {
        self.judged.answer(&decode_input(input, self.encoding)?, Rules::Ours, &mut [])
    }

    /// Solves, with a witness for people. Long tables are cut short.
    pub fn explain(self, input: &[u8]) -> Result<Explained> {
        self.explained(input, Witness::new(false))
    }

    /// Solves, with the whole witness as JSON.
    pub fn explain_as_json(self, input: &[u8]) -> Result<Explained> {
        self.explained(input, Witness::new(true))
    }

    fn explained(self, input: &[u8], mut witness: Witness) -> Result<Explained> {
        let output = self.judged.answer(
            &decode_input(input, self.encoding)?,
            Rules::Ours,
            std::slice::from_mut(&mut witness),
        )?;
        Ok(Explained { output, witness: witness.finish() })
    }

    /// Solves, and draws the witness as an SVG document. Of a large input only a part is drawn, and it says so.
    pub fn draw(self, input: &[u8]) -> Result<String> {
        let mut canvas = Canvas::default();
        self.judged.draw(&decode_input(input, self.encoding)?, &mut canvas)?;
        Ok(canvas.finish(self.title(Language::English)))
    }

    /// Something about a valid input that the statement allows but the judge's data never shows.
    pub fn rarity(self, input: &str) -> Option<&'static str> {
        self.judged.rarity(input).map(|words| self.language.pick(words))
    }

    /// Names the known mistake, if any, of a program that gave a wrong output. `run` returns its output for another input.
    pub fn diagnose<E>(
        self,
        [right, wrong]: [&str; 2],
        run: impl FnMut(&str) -> std::result::Result<String, E>,
    ) -> std::result::Result<Option<&'static str>, E> {
        Ok(diagnose(self.judged, run)?
            .or_else(|| overflow(right, wrong))
            .map(|words| self.language.pick(words)))
    }

    /// Accepts any right output. A `reference` answer is not needed; if there is one, it is checked too.
    pub fn check(self, input: &[u8], output: &[u8], reference: Option<&[u8]>) -> Verdict {
        let texts: Vec<Cow<str>> =
            [output].into_iter().chain(reference).map(|text| decode_output(text, self.encoding)).collect();
        let outputs: Vec<&str> = texts.iter().map(|text| &**text).collect();
        let mut verdicts = match decode_input(input, self.encoding)
            .and_then(|input| self.judged.judge(&input, &outputs, self.language))
        {
            Ok(verdicts) => verdicts.into_iter(),
            Err(error) => return Verdict::Failed(format!("the input cannot be judged: {error}")),
        };
        match (verdicts.next().expect("there is an output"), verdicts.next()) {
            (_, Some(Verdict::WrongAnswer(reason) | Verdict::WrongFormat(reason))) => {
                Verdict::Failed(format!("the reference answer is wrong: {reason}"))
            }
            (verdict, _) => verdict,
        }
    }

    /// An input as a judge's would be: plain text, with `\n` at the end of each line.
    ///
    /// # Errors
    ///
    /// If it is not text in the encoding.
    pub fn tidy(self, input: &[u8]) -> Result<String> {
        Ok(decode_input(input, self.encoding)?.lines().flat_map(|line| [line, "\n"]).collect())
    }

    /// The names of its generators, each after the trap that it sets.
    pub fn generators(self) -> Vec<&'static str> {
        self.judged.generators()
    }

    /// A valid input, the same on every platform. Unless a generator is named, the seed picks one.
    pub fn generate(self, size: Size, seed: u64, generator: Option<&str>) -> Result<Case> {
        let names = self.generators();
        let unknown = |name: &str| {
            Error::input(format!("{} has no generator {name:?}; it has {}", self.slug(), names.join(", ")))
        };
        let generator = match generator {
            Some(name) => names
                .iter()
                .position(|known| known.eq_ignore_ascii_case(name))
                .ok_or_else(|| unknown(name))?,
            None => (seed % names.len() as u64) as usize,
        };
        Ok(Case::new(self.judged, generator, size, seed))
    }

    /// Up to `rounds` inputs for a stress test, all different, from every generator. They start small and
    /// grow to `size`. Where `rounds` is enough for every input of that size, every one comes.
    pub fn cases(self, size: Size, seed: u64, rounds: u64) -> impl Iterator<Item = Case> {
        Case::distinct(self.judged, size, seed, rounds)
    }

    /// [`DEFAULT_ROUNDS`](crate::DEFAULT_ROUNDS), or enough for every input of that size if there are at
    /// most 1,000.
    pub fn default_rounds(self, size: Size) -> u64 {
        Case::default_rounds(self.judged, size)
    }
}
