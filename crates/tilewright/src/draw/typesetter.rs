//! Turns a line of text into outlines: in the built-in fonts, or in the system's where those lack a letter.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use fontdb::{Database, FaceInfo, ID, Style, Weight};
use rustybuzz::ttf_parser::{self, GlyphId, OutlineBuilder, Tag};
use rustybuzz::{BufferClusterLevel, Direction, Face, UnicodeBuffer};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};

use super::FONT;
use super::curves::Segment;
use crate::error::Error;
use crate::sorting::Arrange;
use crate::words::message;

static CHINESE_FONT: &[u8] = include_bytes!("../../assets/TilewrightHan.ttf");

/// A line at a size of 1, from the left end of its baseline. As in a figure, y runs down.
#[derive(Default)]
pub(super) struct Lettering {
    pub(super) outline: Vec<Segment>,
    pub(super) width: f32,
}

#[derive(Default)]
pub(super) struct Typesetter {
    /// Read only once a letter is lacking, so that other pictures are the same on every machine.
    system: OnceCell<SystemFonts>,
    /// Marks repeat, and fitting a page measures the same lines many times.
    lines: RefCell<BTreeMap<String, Rc<Lettering>>>,
}

impl Typesetter {
    #[cfg(test)]
    pub(super) fn without_system_fonts() -> Self {
        Self { system: SystemFonts::new(Database::new()).into(), ..Self::default() }
    }

    /// Fails if no font has one of the letters.
    pub(super) fn set(&self, text: &str) -> Result<Rc<Lettering>, Error> {
        if let Some(known) = self.lines.borrow().get(text) {
            return Ok(known.clone());
        }
        let mut line = Lettering::default();
        let bidi = ParagraphBidiInfo::new(text, Some(Level::ltr()));
        let (levels, runs) =
            if text.is_empty() { Default::default() } else { bidi.visual_runs(0..text.len()) };
        for run in runs {
            let direction =
                if levels[run.start].is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight };
            // The leftmost part is on top.
            let (mut waiting, mut parts) = (Vec::new(), by_script(&text[run]));
            loop {
                if direction == Direction::LeftToRight {
                    parts.reverse();
                }
                waiting.extend(parts.into_iter().filter(|part| !part.is_empty()));
                let Some(part) = waiting.pop() else { break };
                parts = self.append_or_split(part, direction, &mut line)?;
            }
        }
        Ok(self.lines.borrow_mut().entry(text.to_owned()).or_insert(line.into()).clone())
    }

    /// Sets text in the first font that has all of it. Failing that, returns smaller parts.
    fn append_or_split<'t>(
        &self,
        text: &'t str,
        way: Direction,
        line: &mut Lettering,
    ) -> Result<Vec<&'t str>, Error> {
        let letter_at = |at: usize| text[at..].chars().next().unwrap_or_default();
        let Err(lacking) = line.append(text, way, FONT, 0) else { return Ok(Vec::new()) };
        let Err(lacking_in_chinese) = line.append(text, way, CHINESE_FONT, 0) else { return Ok(Vec::new()) };
        let system = self.system.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            SystemFonts::new(database)
        });
        let mut cut = Some(lacking_in_chinese).filter(|&at| at != lacking);
        for &face in system.faces.iter().filter(|&&face| system.has_outline(face, letter_at(lacking))) {
            match system.database.with_face_data(face, |font, index| line.append(text, way, font, index)) {
                Some(Ok(())) => return Ok(Vec::new()),
                Some(Err(at)) => cut = cut.max(Some(at)),
                None => {}
            }
        }
        let (at, letter) = (cut.unwrap_or(lacking), letter_at(cut.unwrap_or(lacking)));
        if cut.is_none() || text.len() == letter.len_utf8() {
            let code = format!("{:04X}", u32::from(letter));
            return Err(Error::input(message!(picture_lacks_font, letter, code)));
        }
        let end = at + letter.len_utf8();
        Ok(vec![&text[..at], &text[at..end], &text[end..]])
    }
}

/// Each script is shaped by rules of its own. Signs that all scripts share go with the letters before them.
fn by_script(text: &str) -> Vec<&str> {
    let (mut parts, mut start, mut latest) = (Vec::new(), 0, None);
    for (at, script) in text.char_indices().map(|(at, letter)| (at, letter.script())) {
        if !matches!(script, Script::Common | Script::Inherited)
            && latest.replace(script).is_some_and(|before| before != script)
        {
            parts.push(&text[std::mem::replace(&mut start, at)..at]);
        }
    }
    parts.push(&text[start..]);
    parts
}

impl Lettering {
    /// Fails, and adds nothing, with the place of the first letter that the font lacks.
    fn append(&mut self, text: &str, direction: Direction, font: &[u8], index: u32) -> Result<(), usize> {
        let mut face = Face::from_slice(font, index).ok_or(0usize)?;
        // A variable font may be thin unless it is told otherwise.
        face.set_variation(Tag::from_bytes(b"wght"), Weight::NORMAL.0.into());
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.set_cluster_level(BufferClusterLevel::Characters);
        let shaped = rustybuzz::shape(&face, &[], buffer);
        let blanks = shaped.glyph_infos().iter().filter(|glyph| glyph.glyph_id == 0);
        if let Some(at) = blanks.map(|glyph| glyph.cluster).min() {
            return Err(at as usize);
        }
        let scale = 1.0 / face.units_per_em() as f32;
        for (glyph, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let origin = [self.width + scale * place.x_offset as f32, -scale * place.y_offset as f32];
            let mut tracer = Tracer { outline: &mut self.outline, origin, scale, latest: origin };
            face.outline_glyph(GlyphId(glyph.glyph_id as u16), &mut tracer);
            self.width += scale * place.x_advance as f32;
        }
        Ok(())
    }
}

/// Moves a glyph from the font's coordinates to its place in a line.
struct Tracer<'a> {
    outline: &'a mut Vec<Segment>,
    origin: [f32; 2],
    scale: f32,
    latest: [f32; 2],
}

impl Tracer<'_> {
    fn place(&mut self, x: f32, y: f32) -> [f32; 2] {
        self.latest = [self.origin[0] + self.scale * x, self.origin[1] - self.scale * y];
        self.latest
    }
}

impl OutlineBuilder for Tracer<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let end = self.place(x, y);
        self.outline.push(Segment::Move(end));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let end = self.place(x, y);
        self.outline.push(Segment::Line(end));
    }

    /// PDF has only cubic curves, and this one is the same curve.
    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (start, pull, end) = (self.latest, self.place(x1, y1), self.place(x, y));
        let [one, other] = [start, end].map(|tip| [0, 1].map(|axis| (tip[axis] + 2.0 * pull[axis]) / 3.0));
        self.outline.push(Segment::Cubic([one, other, end]));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let points = [self.place(x1, y1), self.place(x2, y2), self.place(x, y)];
        self.outline.push(Segment::Cubic(points));
    }

    fn close(&mut self) {
        self.outline.push(Segment::Close);
    }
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
        faces.arrange_by_key(|&face| (oddness(face), &face.post_script_name));
        Self { faces: faces.into_iter().map(|face| face.id).collect(), database }
    }

    /// A font in colour keeps pictures in place of outlines.
    fn has_outline(&self, face: ID, letter: char) -> bool {
        let has = |font: &[u8], index| {
            let font = ttf_parser::Face::parse(font, index).ok()?;
            let has_table = |name: &&[u8; 4]| font.raw_face().table(Tag::from_bytes(name)).is_some();
            Some(
                font.glyph_index(letter)?.0 != 0
                    && [b"glyf", b"CFF ", b"CFF2"].iter().any(has_table)
                    && ![b"CBDT", b"COLR", b"SVG ", b"sbix"].iter().any(has_table),
            )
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
