//! `tilewright series`.

use clap::Args;
use tilewright::{Message, Number, Recurrence, SeriesAnswer, message};
use tilewright_api::{Answer, Effort, Question, Subject, ask};

use crate::context::Context;
use crate::options::{CommonOptions, PIECES_HELP, PieceOptions, RuleOptions};
use crate::outcome::{Exit, Result};
use crate::output::Format;
use crate::wording::worded;

const EXAMPLES: &str = "\
Examples:
  tilewright series 4 tetrominoes
  tilewright series 3 dominoes I1:1 --terms 12
  tilewright series 2x2 dominoes --terms 1000 --bfile
  tilewright series 4 L3 --step 3 -o terms.csv
  tilewright series 4 dominoes --tatami
  tilewright series 8 dominoes --at 10^18 --mod 1000000007";

const DEFAULT_TERMS: usize = 20;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Series {
    /// 4 for the boards 4xn (with --wrap cylinder, nx4), or 2x3 for the boxes 2x3xn
    section: String,
    #[arg(value_name = "PIECE", required = true, help = format!("{PIECES_HELP}; left out, it is :any"))]
    pieces: Vec<String>,
    /// How many terms to print, from a(0) on [default: 20]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    terms: Option<usize>,
    /// Keep every Kth length, so that a(n) counts the strip of length K·n
    #[arg(long, value_name = "K", default_value_t = 1, allow_negative_numbers = true)]
    step: usize,
    /// Print only the terms, as an OEIS b-file
    #[arg(long, conflicts_with_all = ["at", "prove"])]
    bfile: bool,
    /// Print a(N); N may be written as 10^18
    #[arg(long, value_name = "N", value_parser = number, allow_negative_numbers = true)]
    at: Option<Number>,
    /// Print a(N) modulo M, which need not be prime
    #[arg(long = "mod", value_name = "M", requires = "at", value_parser = number, allow_negative_numbers = true)]
    modulus: Option<Number>,
    /// Work on the recurrence until it is proved, however long that takes
    #[arg(long)]
    prove: bool,
    /// How many cells of the whole strip stay empty: 2, 0..2 or any
    #[arg(long, value_name = "SUPPLY", allow_negative_numbers = true, help_heading = "Puzzle")]
    gaps: Option<String>,
    #[command(flatten)]
    piece_options: PieceOptions,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    board_flags: BoardFlags,
    #[command(flatten)]
    pub common: CommonOptions,
}

// Flags of `count`, taken only to say why a strip has no use for them.
#[derive(Args)]
struct BoardFlags {
    #[arg(long, hide = true, allow_hyphen_values = true)]
    remove: Vec<String>,
    #[arg(long, hide = true)]
    given: Option<String>,
    #[arg(long, hide = true, num_args = 0..=1, require_equals = true, default_missing_value = "")]
    distinct: Option<String>,
}

impl BoardFlags {
    fn refuse(&self) -> Result<()> {
        let flags = [
            ("--remove", !self.remove.is_empty()),
            ("--given", self.given.is_some()),
            ("--distinct", self.distinct.is_some()),
        ];
        let used = flags.into_iter().find(|(_, is_set)| *is_set);
        used.map_or(Ok(()), |(flag, _)| Err(message!(strips_take_no_flag, flag).into()))
    }
}

impl Series {
    pub fn run(&self, context: &Context) -> Result {
        let output = &context.output;
        self.board_flags.refuse()?;
        output.refuse_image("series")?;
        if self.bfile && output.format() == Format::Json {
            return Err(message!(strips_bfile_or_json).into());
        }
        let is_csv = output.format() == Format::Csv;
        if is_csv && (self.bfile || self.prove || self.at.is_some()) {
            return Err(message!(strips_csv_is_terms).into());
        }
        let builder = self.piece_options.builder(&self.pieces).board(&self.section);
        let builder = self.gaps.iter().fold(builder, |builder, gaps| builder.gaps(gaps));
        let series = self.rules.apply(builder).build_series()?.with_step(self.step);
        context.note(series.summary());
        let subject = Subject::Series(series.into());
        match context.work_to_keep(|budget| ask(&subject, self.question(is_csv), budget))? {
            Answer::Series(found) if self.bfile => {
                let mut terms = found.series.terms().iter().enumerate();
                terms.try_for_each(|(n, term)| output.line(format_args!("{n} {term}")))
            }
            Answer::Series(found) if output.format() == Format::Text => {
                self.lines(&found.series).try_for_each(|line| output.line(line))
            }
            answer => output.answer(&subject, &answer),
        }?;
        Ok(Exit::Answered)
    }

    fn wants_only_value(&self) -> bool {
        self.at.is_some() && self.terms.is_none() && !self.prove
    }

    fn question(&self, is_csv: bool) -> Question {
        let terms = (!self.wants_only_value()).then(|| self.terms.unwrap_or(DEFAULT_TERMS));
        let effort = if self.prove { Effort::Unlimited } else { Effort::Fixed };
        let recurrence = (terms.is_some() && !self.bfile && !is_csv).then_some(effort);
        Question::Series { terms, recurrence, at: self.at.clone(), modulus: self.modulus.clone() }
    }

    fn lines(&self, answer: &SeriesAnswer) -> impl Iterator<Item = String> {
        let terms = answer.terms().iter().enumerate().map(|(n, term)| format!("a({n}) = {term}"));
        let recurrence = (!self.wants_only_value()).then(|| worded(&describe(answer.recurrence())));
        let value = self.at.as_ref().zip(answer.value()).map(|(index, value)| match &self.modulus {
            Some(modulus) => format!("a({index}) mod {modulus} = {value}"),
            None => format!("a({index}) = {value}"),
        });
        terms.chain(recurrence).chain(value)
    }
}

fn describe(recurrence: Option<&Recurrence>) -> Message {
    let Some(recurrence) = recurrence else { return message!(strips_no_recurrence) };
    let standing =
        if recurrence.is_proved() { message!(strips_proved) } else { message!(strips_conjectured) };
    let coefficients = recurrence.coefficients();
    let polynomial = |coefficients: Vec<Number>| {
        let text = sum(&coefficients, |power| match power {
            0 => String::new(),
            1 => "x".into(),
            _ => format!("x^{power}"),
        });
        if text.contains(' ') { format!("({text})") } else { text }
    };
    message!(
        strips_recurrence,
        order = coefficients.len(),
        standing,
        sum = sum(&coefficients, |place| format!("a(n-{})", place + 1)),
        from = recurrence.holds_from(),
        numerator = polynomial(recurrence.numerator()),
        denominator = polynomial(recurrence.denominator()),
    )
}

/// Each coefficient times the `symbol` of its place, as algebra systems read it: `1 - 2*x + x^3`.
fn sum(coefficients: &[Number], symbol: impl Fn(usize) -> String) -> String {
    let mut text = String::new();
    for (place, coefficient) in coefficients.iter().enumerate().filter(|(_, coefficient)| **coefficient != 0)
    {
        let (written, symbol) = (coefficient.to_string(), symbol(place));
        text += match (text.is_empty(), written.starts_with('-')) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        text += &match written.trim_start_matches('-') {
            size if symbol.is_empty() => size.to_owned(),
            "1" => symbol,
            size => format!("{size}*{symbol}"),
        };
    }
    if text.is_empty() { "0".into() } else { text }
}

/// Digits, or a power of ten as `10^18` or `1e18`.
fn number(text: &str) -> std::result::Result<Number, String> {
    let advice = || worded(&message!(expected_power));
    let digits = match text.strip_prefix("10^").or_else(|| text.strip_prefix("1e")) {
        Some(exponent) => "1".to_owned() + &"0".repeat(exponent.parse::<u16>().map_err(|_| advice())?.into()),
        None => text.to_owned(),
    };
    digits.parse().map_err(|_| advice())
}
