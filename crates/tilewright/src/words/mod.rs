//! What the library and its front ends say, as data. A [`Message`] becomes a sentence only at the edge, from one catalogue.
//!
//! The catalogue is the [Fluent](https://projectfluent.org) files in a folder for each language. It has two functions of its own:
//! `COUNT($n, "cell")` gives "1 cell" or "2 cells", with an irregular plural as a third argument, and
//! `SETTING("moves", "rotate")` names a setting, with or without a value, as the front end spells it.
//! A file is read when one of its messages is first worded, so a message can refer only to those in its own file,
//! or in the glossary of its language.

mod data;
mod language;
mod typed;
mod wording;

pub use data::{Argument, Message};
pub use language::Language;
pub use typed::plain;
pub(crate) use typed::{is_number, nearest, none_of, quoted};
pub use wording::Wording;

/// A struct for each message, with a field for each of its variables, and the number of its file.
#[doc(hidden)]
#[allow(non_camel_case_types, missing_docs)]
// Some messages belong to a feature.
#[cfg_attr(not(all(feature = "lp", feature = "pdf")), allow(dead_code))]
pub mod signatures {
    include!(concat!(env!("OUT_DIR"), "/signatures.rs"));
}

/// A message of the catalogue, as in `message!(too_many_pieces, limit = 100)`. A bare name stands for a
/// variable of that name. It does not compile unless the catalogue has the message with just these variables.
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::signatures::$id { $($name: ()),* };
        $crate::Message::new(
            $crate::signatures::$id::FILE,
            stringify!($id),
            vec![$((stringify!($name), $crate::Argument::from($crate::message!(@ $name $($value)?)))),*],
        )
    }};
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}
pub(crate) use message;

/// A user's text, cut short and with its control characters spelt out.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::new();
    for (count, letter) in text.chars().enumerate() {
        match letter {
            _ if count == 100 => return shown + "…",
            _ if letter.is_control() => shown.extend(letter.escape_default()),
            _ => shown.push(letter),
        }
    }
    shown
}
