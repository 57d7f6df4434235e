//! Puts the marks of one drawing on the grid.
//!
//! Every way of laying out a drawing is either read here or refused here, so that the code which
//! gives marks their meaning never sees a misplaced one.

use super::frame::Table;
use super::signs::{is_punctuation, narrowed};
use super::spacing::Spacing;
use super::{Content, Flaw, Read, coordinates, fields, layers, rows, values};
use crate::lattice::Cell;
use crate::words::{Message, is_number, message, quoted};

/// What is written for one cell, other than a blank.
#[derive(Clone, Copy)]
pub(in crate::formats) struct Mark<'a> {
    /// Its first character, with full-width forms made plain, or the first digit of its value.
    pub(in crate::formats) sign: char,
    /// One character, a value such as `1.0`, or in a lettered picture perhaps a label such as `12`.
    pub(in crate::formats) word: &'a str,
    /// What a word such as `1.0` or `True` stands for.
    pub(in crate::formats) value: Option<u32>,
    pub(in crate::formats) cell: Cell,
}

impl<'a> Mark<'a> {
    pub(super) fn flaw(self, message: Message) -> Flaw<'a> {
        Flaw::at(self.word, message)
    }

    pub(super) fn is_one_sign(self) -> bool {
        self.value.map_or_else(|| self.word.chars().nth(1).is_none(), |value| value < 10)
    }
}

#[derive(Clone, Copy)]
enum Form {
    Characters(Spacing),
    Table(char),
    List,
    /// Fields between blanks.
    Words,
}

pub(super) struct Layout<'a> {
    rows: Vec<&'a str>,
    form: Form,
    /// Of a solid: the row and the layer that each of the rows is.
    places: Vec<[i32; 2]>,
}

impl<'a> Layout<'a> {
    /// For one drawing with no title and no size line. [`Self::whole`] looks for the latter.
    pub(super) fn without_size(text: &'a str, content: Content, chosen: Option<char>) -> Read<'a, Self> {
        let has_labels = content == Content::Picture;
        let refuse_coordinates = |rows: &[&'a str]| {
            if has_labels { Ok(()) } else { coordinates::refuse(rows, confirms_rows(content, chosen)) }
        };
        if layers::has_layers(text, content, chosen) {
            let layers = layers::split(text, rows::split)?;
            let numbered = (0..)
                .zip(&layers)
                .flat_map(|(layer, rows)| (0..rows.len() as i32).map(move |row| [row, layer]));
            let rows = layers.concat();
            let layout = match fields::separator(&rows) {
                Some(separator) => Self::flat(rows, Form::Table(separator)).checked(has_labels),
                None => Self::without_separator(&rows, content),
            };
            return Ok(Self { places: numbered.collect(), ..layout? });
        }
        if let Some(list) = fields::list(text) {
            let rows = fields::list_rows(list)?;
            refuse_coordinates(&rows)?;
            return Self::flat(rows, Form::List).checked(has_labels);
        }
        let all = rows::split(text)?;
        let separator = fields::separator(&all);
        let block = rows::only_block(&all, separator)?;
        refuse_coordinates(block)?;
        let unframed = (Table { rows: block, separator }).unframed(content, chosen)?;
        if let Some(separator) = separator {
            let rows = unframed.unwrap_or_else(|| block.to_vec());
            return Self::flat(rows, Form::Table(separator)).checked(has_labels);
        }
        if let Some(rows) = unframed {
            return Self::flat(rows, Form::Words).checked(has_labels);
        }
        Self::without_separator(block, content)
    }

    fn flat(rows: Vec<&'a str>, form: Form) -> Self {
        Self { rows, form, places: Vec::new() }
    }

    fn without_separator(rows: &[&'a str], content: Content) -> Read<'a, Self> {
        let (rows, has_labels) = (rows::without_margin(rows), content == Content::Picture);
        if values::are_spelled(&rows) || (has_labels && values::are_labels(&rows)) {
            return Self::flat(rows, Form::Words).checked(has_labels);
        }
        let spacing = Spacing::find(&rows, content)?;
        Ok(Self::flat(rows, Form::Characters(spacing)))
    }

    pub(super) fn is_solid(&self) -> bool {
        !self.places.is_empty()
    }

    /// In reading order.
    pub(super) fn marks(&self) -> impl Iterator<Item = Mark<'a>> {
        (0..).zip(&self.rows).flat_map(|(number, &row)| {
            let [number, layer] = self.places.get(number as usize).copied().unwrap_or([number, 0]);
            let mark = move |column: usize, sign, word, value| Mark {
                sign: narrowed(sign),
                word,
                value,
                cell: [number, column as i32, layer],
            };
            let field = move |(column, word): (usize, &'a str)| {
                let value = values::spelled(word);
                let digit =
                    value.and_then(|value| char::from_digit(value / 10_u32.pow(value.max(1).ilog10()), 10));
                Some(mark(column, digit.or(word.chars().next())?, word, value))
            };
            let marks: Box<dyn Iterator<Item = Mark<'a>> + 'a> = match self.form {
                Form::Characters(spacing) => Box::new(
                    spacing
                        .marks(row)
                        .map(move |(column, sign, rest)| mark(column, sign, &rest[..sign.len_utf8()], None)),
                ),
                Form::Table(separator) => {
                    Box::new(fields::of_table(row, separator).enumerate().filter_map(field))
                }
                Form::List | Form::Words => Box::new(fields::of_list(row).enumerate().filter_map(field)),
            };
            marks
        })
    }

    /// How many rows and columns there are, with a mark or without.
    pub(super) fn sides(&self) -> [usize; 2] {
        [self.rows.len(), self.rows.iter().map(|row| self.width(row)).max().unwrap_or(0)]
    }

    pub(super) fn is_even(&self) -> bool {
        self.uneven_row().is_none()
    }

    fn uneven_row(&self) -> Option<&'a str> {
        let first = self.width(self.rows.first()?);
        self.rows.iter().copied().find(|row| self.width(row) != first)
    }

    fn width(&self, row: &str) -> usize {
        match self.form {
            Form::Characters(spacing) => spacing.marks(row).last().map_or(0, |mark| mark.0 + 1),
            Form::Table(separator) => row.split(separator).count(),
            Form::List | Form::Words => fields::of_list(row).count(),
        }
    }

    pub(super) fn has_mark(&self, sign: char) -> bool {
        self.marks().any(|mark| mark.sign == sign)
    }

    /// Whether blanks stand between all marks, if the drawing can show that.
    pub(super) fn is_spaced(&self) -> Option<bool> {
        match self.form {
            Form::Characters(spacing) => spacing.is_spaced(&self.rows),
            _ => None,
        }
    }

    /// Where a nested list starts that could as well be a list of cells: different pairs, `[0, 0]` among them.
    pub(super) fn list_of_pairs(&self) -> Option<&'a str> {
        if !matches!(self.form, Form::List) || !(2..=4).contains(&self.rows.len()) {
            return None;
        }
        let rows: Vec<Vec<&str>> =
            self.rows.iter().map(|row| fields::of_list(row).take(3).collect()).collect();
        let are_pairs =
            rows.iter().enumerate().all(|(number, row)| row.len() == 2 && !rows[..number].contains(row));
        (are_pairs && rows.contains(&vec!["0", "0"])).then_some(self.rows[0])
    }

    pub(super) fn is_list(&self) -> bool {
        matches!(self.form, Form::List)
    }

    /// Each field must be one mark, or with `has_labels` a label such as `12` or `T4`.
    fn checked(self, has_labels: bool) -> Read<'a, Self> {
        if let Some(row) = self.uneven_row().filter(|_| matches!(self.form, Form::Words)) {
            return Err(Flaw::at(row, message!(drawing_uneven_matrix)));
        }
        let is_label = |mark: Mark| {
            mark.value.is_some()
                || (mark.sign != '0' && mark.word.chars().skip(1).all(|digit| digit.is_ascii_digit()))
        };
        let is_mark = |mark: Mark| {
            (mark.is_one_sign() || (has_labels && is_label(mark)))
                && !is_punctuation(mark.sign)
                && !mark.sign.is_control()
        };
        let odd = self.marks().find(|&mark| !is_mark(mark));
        match odd {
            None => Ok(self),
            Some(mark) if values::is_value(mark.word) && !is_number(mark.word) => {
                Err(mark.flaw(message!(drawing_odd_value, word = quoted(mark.word))))
            }
            Some(mark) => Err(mark.flaw(message!(drawing_odd_field, word = quoted(mark.word)))),
        }
    }
}

/// Whether the choice of a cell mark says that digits are marks. A choice of `0` is meant for the board alone.
pub(super) fn confirms_rows(content: Content, chosen: Option<char>) -> bool {
    chosen == Some('1') || (content == Content::Board && chosen.is_some())
}
