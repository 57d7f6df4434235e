//! The evidence for an answer, written once for people and for JSON.

use std::fmt::Write;

use super::Natural;

/// People get this many rows of a table, or values of a list, and this many characters of a value.
const MOST_ROWS: usize = 50;
const MOST_CHARACTERS: usize = 200;

/// One value. The types that can outgrow a JSON reader's numbers become strings.
pub(crate) enum Datum {
    /// As it is written in JSON.
    Plain(String),
    Text(String),
    List(Vec<Datum>),
    Nothing,
}

macro_rules! data {
    ($variant:ident: $($from:ty),*) => {
        $(impl From<$from> for Datum {
            fn from(value: $from) -> Self {
                Self::$variant(value.to_string())
            }
        })*
    };
}

data!(Plain: bool, u8, u16, u32, i32, usize);
data!(Text: u64, i64, u128, i128, char, &str, String, Natural, &Natural);

impl<T: Into<Self>> From<Vec<T>> for Datum {
    fn from(values: Vec<T>) -> Self {
        Self::List(values.into_iter().map(Into::into).collect())
    }
}

impl<T: Into<Self>> From<Option<T>> for Datum {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nothing, Into::into)
    }
}

impl Datum {
    fn json(&self) -> String {
        match self {
            Self::Plain(text) => text.clone(),
            Self::Text(text) => serde_json::Value::from(text.as_str()).to_string(),
            Self::List(values) => {
                format!("[{}]", values.iter().map(Self::json).collect::<Vec<_>>().join(","))
            }
            Self::Nothing => "null".into(),
        }
    }

    fn words(&self) -> String {
        match self {
            Self::Plain(text) => text.replace("true", "yes").replace("false", "no"),
            Self::Text(text) => {
                let shown = text
                    .chars()
                    .take(MOST_CHARACTERS)
                    .map(|mark| if mark.is_control() { '\u{fffd}' } else { mark });
                let more = text.chars().count().saturating_sub(MOST_CHARACTERS);
                shown.collect::<String>()
                    + &if more > 0 { format!("… ({more} more characters)") } else { String::new() }
            }
            Self::List(values) if values.is_empty() => "none".into(),
            Self::List(values) => {
                let is_nested = matches!(values[0], Self::List(_));
                let more =
                    (values.len() > MOST_ROWS).then(|| format!("… ({} more)", values.len() - MOST_ROWS));
                let shown: Vec<String> = values.iter().take(MOST_ROWS).map(Self::words).chain(more).collect();
                shown.join(if is_nested { "; " } else { " " })
            }
            Self::Nothing => "-".into(),
        }
    }
}

/// A row of a table.
macro_rules! row {
    ($($value:expr),+ $(,)?) => {
        [$($value.into()),+]
    };
}

pub(crate) use row;

/// Keys are in `snake_case`. People see them with blanks.
pub(crate) struct Witness {
    is_json: bool,
    text: String,
}

impl Witness {
    pub(crate) fn new(is_json: bool) -> Self {
        Self { is_json, text: String::new() }
    }

    pub(crate) fn finish(self) -> String {
        if self.is_json { format!("{{{}}}", self.text) } else { self.text }
    }

    fn begin(&mut self, key: &str) {
        let _ = match self.is_json {
            true => write!(self.text, "{}\"{key}\":", if self.text.is_empty() { "" } else { "," }),
            false => write!(self.text, "{}:", key.replace('_', " ")),
        };
    }

    /// Tells people what the values show, and how to check them.
    pub(crate) fn say(&mut self, sentence: impl AsRef<str>) {
        if !self.is_json {
            self.text += sentence.as_ref();
            self.text.push('\n');
        }
    }

    pub(crate) fn fact(&mut self, key: &str, value: impl Into<Datum>) {
        self.datum(key, &value.into());
    }

    fn datum(&mut self, key: &str, value: &Datum) {
        self.begin(key);
        self.text += &if self.is_json { value.json() } else { format!(" {}\n", value.words()) };
    }

    /// In JSON, an object for each row. Rows that nobody will see are not made.
    pub(crate) fn table<const N: usize>(
        &mut self,
        key: &str,
        columns: [&str; N],
        rows: impl IntoIterator<Item = [Datum; N]>,
    ) {
        self.table_of(key, &columns, &mut rows.into_iter().map(Vec::from));
    }

    /// Not generic, so that it is compiled once.
    fn table_of(&mut self, key: &str, columns: &[&str], rows: &mut dyn Iterator<Item = Vec<Datum>>) {
        self.begin(key);
        if self.is_json {
            return self.array(&mut rows.map(|row| {
                let fields =
                    columns.iter().zip(&row).map(|(column, value)| format!("\"{column}\":{}", value.json()));
                format!("{{{}}}", fields.collect::<Vec<_>>().join(","))
            }));
        }
        let mut lines = vec![Vec::from_iter(columns.iter().map(|column| column.replace('_', " ")))];
        lines.extend(rows.take(MOST_ROWS + 1).map(|row| row.iter().map(Datum::words).collect()));
        let width = |column: usize| lines.iter().map(|row| row[column].chars().count()).fold(0, usize::max);
        let widths = Vec::from_iter((0..columns.len()).map(width));
        let aligned = |row: &Vec<String>| {
            row.iter()
                .zip(&widths)
                .map(|(value, width)| format!("{value:>width$}"))
                .collect::<Vec<_>>()
                .join("  ")
        };
        self.indented(&mut lines.iter().map(aligned).skip(usize::from(lines.len() == 1)), MOST_ROWS + 1);
    }

    /// Lines of text that make a picture.
    pub(crate) fn drawing(&mut self, key: &str, lines: impl IntoIterator<Item = String>) {
        self.begin(key);
        let lines = lines.into_iter().map(Datum::Text);
        match self.is_json {
            true => self.array(&mut lines.map(|line| line.json())),
            false => self.indented(&mut lines.map(|line| line.words()), MOST_ROWS),
        }
    }

    fn array(&mut self, values: &mut dyn Iterator<Item = String>) {
        self.text.push('[');
        for (index, value) in values.enumerate() {
            self.text += if index > 0 { "," } else { "" };
            self.text += &value;
        }
        self.text.push(']');
    }

    fn indented(&mut self, lines: &mut dyn Iterator<Item = String>, most: usize) {
        let mut lines = lines.peekable();
        self.text += if lines.peek().is_some() { "\n" } else { " none\n" };
        for line in lines.by_ref().take(most) {
            let _ = writeln!(self.text, "{}", format!("  {line}").trim_end());
        }
        if lines.next().is_some() {
            self.text += "  … (the JSON form has the rest)\n";
        }
    }
}
