//! Turns the words of an SVG into outlines: in the built-in font, or in one of the system's where that lacks a letter.

use std::sync::OnceLock;

use fontdb::{Database, FaceInfo, ID, Style, Weight};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Group, Node, Options, Resolvers, Text, Tree};
use skrifa::{FontRef, MetadataProvider, Tag};

use super::FONT;
use crate::error::{Error, Result};
use crate::words::message;

/// The system's faces follow, in order of preference.
const BUILT_IN: FontKey = FontKey(0);

#[derive(Default)]
pub(super) struct Typesetter {
    /// Read only once a letter is lacking, so that other pictures are the same on every machine.
    system: OnceLock<SystemFonts>,
}

impl Typesetter {
    #[cfg(test)]
    pub(super) fn without_system_fonts() -> Self {
        Self { system: SystemFonts::new(Database::new()).into() }
    }

    /// Fails if no font has one of the letters.
    pub(super) fn set(&self, svg: &str, options: &Options) -> Result<Tree> {
        let choice = Choice { typesetter: self, lacking: OnceLock::new() };
        let resolvers = Resolvers { font: &choice, ..Resolvers::default() };
        let tree = Tree::from_str(svg, options, &resolvers).map_err(Error::internal)?;
        // Shaping can also give up without asking for a further font.
        let spans = texts(tree.root()).into_iter().flat_map(Text::layouted);
        let blanks = spans.flat_map(|span| &span.positioned_glyphs).filter(|glyph| glyph.id.0 == 0);
        let blank = blanks.flat_map(|glyph| glyph.text.chars()).next();
        match choice.lacking.get().copied().or(blank) {
            None => Ok(tree),
            Some(letter) => Err(Error::input(message!(
                picture_lacks_font,
                letter,
                code = format!("{:04X}", u32::from(letter))
            ))),
        }
    }

    fn system(&self) -> &SystemFonts {
        self.system.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            SystemFonts::new(database)
        })
    }
}

pub(super) fn texts(group: &Group) -> Vec<&Text> {
    let mut found = Vec::new();
    for node in group.children() {
        match node {
            Node::Group(group) => found.extend(texts(group)),
            Node::Text(text) => found.push(&**text),
            _ => {}
        }
    }
    found
}

struct SystemFonts {
    database: Database,
    faces: Vec<ID>,
}

impl SystemFonts {
    fn new(database: Database) -> Self {
        // Last Resort has a mere box for every letter.
        let mut faces =
            Vec::from_iter(database.faces().filter(|face| !face.post_script_name.contains("LastResort")));
        faces.sort_by_key(|&face| (oddness(face), &face.post_script_name));
        Self { faces: faces.into_iter().map(|face| face.id).collect(), database }
    }

    /// A font in colour keeps pictures in place of outlines.
    fn has_outline(&self, face: ID, letter: char) -> bool {
        let has = |data: &[u8], index| {
            let font = FontRef::from_index(data, index).ok()?;
            font.outline_glyphs().get(font.charmap().map(letter).filter(|glyph| glyph.to_u32() != 0)?)?;
            let in_colour = [b"CBDT", b"COLR", b"SVG ", b"sbix"].map(Tag::new);
            Some(in_colour.into_iter().all(|table| font.table_data(table).is_none()))
        };
        self.database.with_face_data(face, has).flatten().unwrap_or(false)
    }
}

/// Least for a face like the built-in one. Among the regional forms of ideographs, Simplified Chinese comes first.
fn oddness(face: &FaceInfo) -> impl Ord {
    let is_called = |words: &[&str]| {
        face.families.iter().any(|(family, _)| words.iter().any(|&word| family.contains(word)))
    };
    (
        face.style != Style::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        face.monospaced,
        !is_called(&["Sans", "Hei"]),
        !is_called(&[" SC", " GB", "YaHei"]),
    )
}

/// Picks the fonts for one SVG.
struct Choice<'a> {
    typesetter: &'a Typesetter,
    lacking: OnceLock<char>,
}

impl FontResolver for Choice<'_> {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(BUILT_IN)
    }

    fn select_fallback(&self, letter: char, _: &Font, tried: &[FontKey]) -> Option<FontKey> {
        let system = self.typesetter.system();
        let mut faces = (1..).map(FontKey).zip(&system.faces);
        let found = faces.find(|&(key, &face)| !tried.contains(&key) && system.has_outline(face, letter));
        if found.is_none() {
            self.lacking.get_or_init(|| letter);
        }
        found.map(|(key, _)| key)
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        if key == BUILT_IN {
            return Some(FontData::new(FONT, 0));
        }
        let system = self.typesetter.system();
        let face = *system.faces.get(key.0 as usize - 1)?;
        system.database.with_face_data(face, |data, index| FontData::new(data.to_vec(), index))
    }
}
