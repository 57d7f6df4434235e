//! Walks through XML without building a tree. It expands no entity that a file defines.
//! quick-xml's serde would lose the places of elements, and keep to no limit on their number or nesting.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::error::{Error, Result};
use crate::formats::source::{Origin, Source};
use crate::limits;
use crate::words::{is_number, message, printable, quoted};

pub(super) struct Xml<'a> {
    source: &'a Source,
    reader: Reader<&'a [u8]>,
    depth: usize,
}

/// The opening tag of an element.
pub(super) struct Tag<'a> {
    start: BytesStart<'a>,
    depth: usize,
    pub(super) origin: Origin<'a>,
}

impl<'a> Xml<'a> {
    pub(super) fn new(source: &'a Source) -> Self {
        let mut reader = Reader::from_str(&source.text);
        reader.config_mut().expand_empty_elements = true;
        Self { source, reader, depth: 0 }
    }

    /// The next element inside `parent`, or with no parent the next at the top. It skips what is left of
    /// the previous one.
    pub(super) fn child(&mut self, parent: Option<&Tag>) -> Result<Option<Tag<'a>>> {
        let level = parent.map_or(0, |parent| parent.depth);
        while self.depth >= level {
            match self.event()? {
                (Event::Start(start), origin) if self.depth == level + 1 => {
                    return Ok(Some(Tag { start, depth: self.depth, origin }));
                }
                (Event::Eof, _) => break,
                _ => {}
            }
        }
        Ok(None)
    }

    /// The next element inside `parent` that has this name.
    pub(super) fn child_named(&mut self, parent: &Tag, name: &str) -> Result<Option<Tag<'a>>> {
        while let Some(tag) = self.child(Some(parent))? {
            if tag.name() == name {
                return Ok(Some(tag));
            }
        }
        Ok(None)
    }

    /// The text of the element that has just been opened.
    pub(super) fn text(&mut self) -> Result<String> {
        let mut text = String::new();
        loop {
            match self.event()? {
                (Event::Text(part), _) => text.push_str(&part),
                (Event::CData(part), _) => text.push_str(&part),
                (Event::Comment(_), _) => {}
                (Event::End(_), _) => return Ok(text),
                (_, origin) => {
                    return Err(origin.error(message!(xml_not_text)));
                }
            }
        }
    }

    fn event(&mut self) -> Result<(Event<'a>, Origin<'a>)> {
        let origin = self.source.at(self.reader.buffer_position() as usize);
        let event = self.reader.read_event().map_err(|cause| malformed(origin, cause))?;
        match event {
            Event::Start(_) if self.depth == limits::XML_DEPTH => {
                return Err(origin.error(message!(xml_too_deep, limit = limits::XML_DEPTH)));
            }
            Event::Start(_) => self.depth += 1,
            Event::End(_) => self.depth = self.depth.saturating_sub(1),
            Event::DocType(_) => return Err(origin.error(message!(xml_doctype))),
            Event::Eof if self.depth > 0 => return Err(origin.error(message!(xml_cut_short))),
            _ => {}
        }
        Ok((event, origin))
    }
}

impl Tag<'_> {
    pub(super) fn name(&self) -> &str {
        self.start.name().into_inner()
    }

    pub(super) fn text(&self, key: &str) -> Result<Option<String>> {
        let mut found = None;
        for attribute in self.start.attributes().with_checks(false) {
            let attribute = attribute.map_err(|cause| malformed(self.origin, cause))?;
            if attribute.key.into_inner() == key {
                let value = attribute.normalized_value(XmlVersion::Implicit1_0);
                if found.replace(value.map_err(|cause| malformed(self.origin, cause))?.into_owned()).is_some()
                {
                    return Err(self.origin.error(message!(xml_attribute_twice, key)));
                }
            }
        }
        found.iter().try_for_each(|text| self.origin.check_decoded(text))?;
        Ok(found)
    }

    pub(super) fn number(&self, key: &str) -> Result<Option<u32>> {
        let Some(text) = self.text(key)?.filter(|text| !text.is_empty()) else { return Ok(None) };
        let number =
            text.trim().parse().ok().filter(|&number| is_number(text.trim()) && number <= limits::SUPPLY);
        number.map(Some).ok_or_else(|| {
            self.origin.error(message!(xml_not_a_number, key, limit = limits::SUPPLY, text = quoted(&text)))
        })
    }

    pub(super) fn required(&self, key: &str) -> Result<u32> {
        self.number(key)?.ok_or_else(|| {
            self.origin.error(message!(xml_without_attribute, element = quoted(self.name()), key))
        })
    }
}

fn malformed(origin: Origin, cause: impl ToString) -> Error {
    origin.error(message!(not_valid, syntax = "XML", cause = printable(&cause.to_string())))
}
