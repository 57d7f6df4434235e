//! What Tilewright's front ends share: a [`Question`] about a [`Subject`] goes into [`serve`], and an
//! [`Answer`] comes out. An answer's serde form is the JSON that the command documents.
//!
//! It opens no file, starts no thread and reads no clock, so it can run wherever the library does.

mod answer;
mod apart;
mod details;
mod error;
pub mod page;
mod question;
mod serve;
mod sheet;
mod survey;

pub use answer::{Answer, Found};
pub use apart::TakenApart;
pub use details::{Best, Census, Described, Options, Packed, Terms};
pub use error::Error;
pub use question::{Claim, Effort, MeshFormat, PictureFormat, Question, Subject};
pub use serve::{Sink, ask, serve};
pub use sheet::{as_text, csv};
pub use survey::Surveyed;
