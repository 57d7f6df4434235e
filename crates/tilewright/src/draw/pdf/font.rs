//! Sets text in the built-in Latin font. A line with other letters is drawn as outlines.

use std::collections::BTreeMap;
use std::rc::Rc;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, TextRenderingMode, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use rustybuzz::ttf_parser::{Face, GlyphId};

use super::{deflated, trace};
use crate::draw::FONT;
use crate::draw::typesetter::{Lettering, Typesetter};
use crate::error::{Error, Result};

const OWN: Name = Name(b"TilewrightSans");
/// PDF measures glyphs in thousandths of the font's size.
const EM: f32 = 1000.0;

pub(in crate::draw) struct Fonts {
    own: Face<'static>,
    used: BTreeMap<u16, char>,
    typesetter: Typesetter,
}

impl Fonts {
    pub(in crate::draw) fn new(typesetter: Typesetter) -> Result<Self> {
        let own = Face::parse(FONT, 0).map_err(Error::internal)?;
        Ok(Self { own, used: BTreeMap::new(), typesetter })
    }

    /// `None` if the line is set as text.
    fn lettering(&self, text: &str) -> Result<Option<Rc<Lettering>>> {
        text.chars().any(|letter| self.glyph(letter) == 0).then(|| self.typesetter.set(text)).transpose()
    }

    fn glyph(&self, letter: char) -> u16 {
        self.own.glyph_index(letter).map_or(0, |glyph| glyph.0)
    }

    fn advance(&self, glyph: u16) -> f32 {
        f32::from(self.own.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0)) * EM
            / f32::from(self.own.units_per_em())
    }

    /// At a size of 1.
    pub(in crate::draw) fn width(&self, text: &str) -> f32 {
        // A line that cannot be set is refused when it is shown.
        if let Ok(Some(lettering)) = self.lettering(text) {
            return lettering.width;
        }
        text.chars().map(|letter| self.advance(self.glyph(letter)) / EM).sum()
    }

    /// Where y runs down, from the left end of the baseline.
    pub(super) fn show(
        &mut self,
        text: &str,
        start: [f32; 2],
        size: f32,
        content: &mut Content,
    ) -> Result<()> {
        let Some(lettering) = self.lettering(text)? else {
            self.show_as_text(text, start, size, content);
            return Ok(());
        };
        // Outlines look the same in every reader and on every printer.
        trace(&lettering.outline, content.save_state().transform([size, 0.0, 0.0, size, start[0], start[1]]));
        content.fill_nonzero().restore_state();
        // An unseen letter as wide as the line stands for its text, so that it can be searched and copied.
        content.save_state().set_text_rendering_mode(TextRenderingMode::Invisible);
        content.set_horizontal_scaling(100.0 * lettering.width / self.width("x"));
        content.begin_marked_content_with_properties(Name(b"Span")).properties().actual_text(TextStr(text));
        self.show_as_text("x", start, size, content);
        content.end_marked_content().restore_state();
        Ok(())
    }

    fn show_as_text(&mut self, text: &str, [x, y]: [f32; 2], size: f32, content: &mut Content) {
        let codes: Vec<u8> = text.chars().flat_map(|letter| self.code(letter).to_be_bytes()).collect();
        content.begin_text().set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
        content.set_font(OWN, size).show(Str(&codes)).end_text();
    }

    fn code(&mut self, letter: char) -> u16 {
        self.used.insert(self.glyph(letter), letter);
        self.glyph(letter)
    }

    /// Writes the font if it was used, and returns its name and object.
    pub(super) fn write(&self, pdf: &mut Pdf, ids: &mut Ref) -> Option<(Name<'static>, Ref)> {
        (!self.used.is_empty()).then(|| (OWN, self.write_own(pdf, ids)))
    }

    fn write_own(&self, pdf: &mut Pdf, ids: &mut Ref) -> Ref {
        let [font, glyphs, descriptor, file, letters] = [(); 5].map(|()| ids.bump());
        pdf.type0_font(font)
            .base_font(OWN)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(letters);
        let mut entry = pdf.cid_font(glyphs);
        entry.subtype(CidFontType::Type2).base_font(OWN).system_info(collection(b"Identity"));
        entry.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
        let (mut widths, mut map) = (entry.widths(), UnicodeCmap::new(Name(b"Letters"), collection(b"UCS")));
        for (&glyph, &letter) in &self.used {
            widths.consecutive(glyph, [self.advance(glyph)]);
            map.pair(glyph, letter);
        }
        widths.finish();
        entry.finish();
        describe(descriptor, file, pdf);
        pdf.stream(file, &deflated(FONT))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), FONT.len() as i32);
        pdf.cmap(letters, &map.finish());
        font
    }
}

fn collection(ordering: &'static [u8]) -> SystemInfo<'static> {
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(ordering), supplement: 0 }
}

/// Readers need these measures only to choose a stand-in, so rough ones serve.
fn describe(id: Ref, file: Ref, pdf: &mut Pdf) {
    let mut descriptor = pdf.font_descriptor(id);
    descriptor.name(OWN).flags(FontFlags::SYMBOLIC).bbox(Rect::new(-200.0, -300.0, 1200.0, 1000.0));
    descriptor.italic_angle(0.0).ascent(900.0).descent(-240.0).cap_height(730.0).stem_v(90.0);
    descriptor.font_file2(file);
}
