//! Answers in words.

use tilewright_api::{Answer, Found, Options, Subject};

use super::description;
use crate::console::{counted, printable};

/// `None` for an answer that is only drawn, or that its command lays out.
pub fn of(subject: &Subject, answer: &Answer) -> Option<String> {
    let noun = if matches!(subject, Subject::ExactCover(_)) { "solution" } else { "tiling" };
    Some(match answer {
        Answer::Solved(Found::Options(options)) => options_in_words(options),
        Answer::Impossible { reason, .. } => format!("No {noun}: {}", printable(reason)),
        Answer::Counted { tilings, distinct: None } => counted(tilings, noun),
        Answer::Counted { tilings, distinct: Some(distinct) } => {
            format!("{}, {distinct} distinct", counted(tilings, noun))
        }
        Answer::Shard(_) => answer.to_json(),
        Answer::Valid(valid) => description::in_words(valid),
        Answer::ValidProof { reason } => format!("Valid proof: {reason}"),
        Answer::Invalid { reason } => format!("Invalid: {}", printable(reason)),
        _ => return None,
    })
}

/// A line for each.
pub fn options_in_words(options: &Options) -> String {
    if options.chosen.is_empty() {
        return "| no option is needed".into();
    }
    Vec::from_iter(options.items().map(|items| items.join(" "))).join("\n")
}
