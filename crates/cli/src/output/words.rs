//! Answers in words.

use tilewright::message;
use tilewright_api::{Answer, Found, Options, Subject};

use super::description;
use crate::console::printable;
use crate::wording::worded;

/// `None` for an answer that is only drawn, or that its command lays out.
pub fn of(subject: &Subject, answer: &Answer) -> Option<String> {
    let noun = if matches!(subject, Subject::ExactCover(_)) { "solution" } else { "tiling" };
    Some(worded(&match answer {
        Answer::Solved(Found::Options(options)) => return Some(options_in_words(options)),
        Answer::Shard(_) => return Some(answer.to_json()),
        Answer::Valid(valid) => return Some(description::in_words(valid)),
        Answer::Impossible { reason, .. } => message!(answer_none, noun, reason = printable(reason)),
        Answer::Counted { tilings, distinct: None } => {
            message!(answer_count, count = tilings.to_string(), noun)
        }
        Answer::Counted { tilings, distinct: Some(distinct) } => {
            message!(
                answer_count_distinct,
                count = tilings.to_string(),
                noun,
                distinct = distinct.to_string()
            )
        }
        Answer::ValidProof { reason } => message!(answer_valid_proof, reason),
        Answer::ValidPlan { reason } => message!(answer_valid_plan, reason),
        Answer::Invalid { reason } => message!(answer_invalid, reason = printable(reason)),
        _ => return None,
    }))
}

/// A line for each.
pub fn options_in_words(options: &Options) -> String {
    if options.chosen.is_empty() {
        return worded(&message!(answer_no_option));
    }
    Vec::from_iter(options.items().map(|items| items.join(" "))).join("\n")
}
