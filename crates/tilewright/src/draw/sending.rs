//! The messages of a scene go to another process as text.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::words::{Argument, Message, message};

pub(super) fn as_texts<'a, S: Serializer>(
    words: impl IntoIterator<Item = &'a (impl Clone + Into<Argument> + 'a)>,
    to: S,
) -> Result<S::Ok, S::Error> {
    let texts = words
        .into_iter()
        .map(|words| message!(verbatim, text = Into::<Argument>::into(words.clone())).to_string());
    Vec::from_iter(texts).serialize(to)
}

pub(super) fn from_texts<'de, D: Deserializer<'de>, T: From<Message>>(from: D) -> Result<Vec<T>, D::Error> {
    Ok(Vec::<String>::deserialize(from)?.into_iter().map(|text| message!(verbatim, text).into()).collect())
}

pub(super) fn from_optional_text<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Argument>, D::Error> {
    Ok(from_texts(from)?.pop())
}
