//! The text that Knuth's DLX programs read: a line of items, then an option on each line.

use std::fmt;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{has_ending, matrix, origin_of};
use crate::cover::{ExactCover, Item, Lists};
use crate::error::{Error, Result};
use crate::formats::source::Source;
use crate::formats::summary::counted;
use crate::formats::words::{is_number, quoted};
use crate::limits;
use crate::model::Supply;

impl ExactCover {
    /// Reads DLX text, with bounds on primary items but without colours.
    /// [`PuzzleBuilder::build_any`](crate::PuzzleBuilder::build_any) reads a file.
    ///
    /// # Errors
    ///
    /// If the text is malformed or past a limit.
    pub fn parse(text: &str) -> Result<Self> {
        read(&Source::read("the DLX text", text.as_bytes(), Default::default())?)
    }
}

/// Says how the problem was read.
impl fmt::Display for ExactCover {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (primary, secondary) = (self.primary_count, self.items.len() - self.primary_count);
        let options = counted(self.options.len(), "option");
        write!(f, "exact cover: {}, {secondary} secondary; {options}", counted(primary, "primary item"))?;
        match self.options.len() - self.usable_options().count() {
            0 => Ok(()),
            unusable => write!(f, ", {unusable} never chosen for lack of a primary item"),
        }
    }
}

/// Those that are neither blank nor comments.
fn lines(source: &Source) -> impl Iterator<Item = &str> {
    source.text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('|'))
}

/// By its ending. With `may_guess`, also if its first option holds only its items and it can be no drawing.
pub(in crate::formats) fn is_one(source: &Source, may_guess: bool) -> bool {
    let looks_like_one = || {
        let mut lines = lines(source).peekable();
        let words = lines.next()?.split_whitespace().take(limits::ITEMS);
        let names: FxHashSet<&str> = words.filter_map(|word| word.rsplit('|').next()).collect();
        let is_item = |word: &str| word.split(':').next().is_some_and(|name| names.contains(name));
        lines.peek()?.split_whitespace().all(is_item).then_some(())?;
        let mut marks = lines.flat_map(str::chars).filter(|&mark| mark.is_alphanumeric() && mark != '0');
        let first = marks.next()?;
        marks.find(|mark| !mark.eq_ignore_ascii_case(&first))
    };
    (has_ending(source, ".dlx") || (may_guess && looks_like_one().is_some())) && !is_printed_matrix(source)
}

/// `1.0e+00` and `[[1,` would pass for the names of items.
fn is_printed_matrix(source: &Source) -> bool {
    lines(source).next().is_some_and(|line| line.contains(['.', '['])) && matrix::is_likely(source)
}

pub(in crate::formats) fn read(source: &Source) -> Result<ExactCover> {
    let mut lines = lines(source);
    let header = lines.next().ok_or_else(|| source.blame(Error::input("no line names the items")))?;
    let (mut items, mut primary_count) = (Vec::new(), None);
    let mut numbers: FxHashMap<&str, u32> = FxHashMap::default();
    for mut word in header.split_whitespace() {
        let origin = origin_of(source, word);
        if let Some(rest) = word.strip_prefix('|') {
            if primary_count.replace(items.len()).is_some() {
                return Err(origin.error("the line of items has a second `|`"));
            }
            if rest.is_empty() {
                continue;
            }
            word = rest;
        }
        let (name, bounds) = item(word, primary_count.is_none()).map_err(|error| origin.blame(error))?;
        if items.len() == limits::ITEMS {
            return Err(origin.error(format!("there are too many items: the limit is {}", limits::ITEMS)));
        }
        if numbers.insert(name, items.len() as u32).is_some() {
            return Err(origin.error(format!("the item {} is named twice", quoted(name))));
        }
        items.push(Item { name: name.to_owned(), bounds });
    }
    let (mut options, mut option) = (Lists::default(), Vec::new());
    let mut last_holder = vec![usize::MAX; items.len()];
    for line in lines {
        for word in line.split_whitespace() {
            let refuse = |message: String| origin_of(source, word).error(message);
            let &number = numbers.get(word).ok_or_else(|| refuse(no_item(word)))?;
            if std::mem::replace(&mut last_holder[number as usize], options.len()) == options.len() {
                return Err(refuse(format!("the item {} comes twice in this option", quoted(word))));
            }
            option.push(number);
        }
        options.push(option.drain(..));
    }
    Ok(ExactCover { primary_count: primary_count.unwrap_or(items.len()), items, options })
}

fn no_item(word: &str) -> String {
    match word.contains(':') {
        true => format!("colours, as in {}, are not supported", quoted(word)),
        false => format!("unknown item {}; the first line that is no comment names the items", quoted(word)),
    }
}

/// Reads `A`, `2|A` or `1:3|A`.
fn item(word: &str, is_primary: bool) -> Result<(&str, Supply)> {
    let refuse = |why: &str| Error::input(format!("the item {} {why}", quoted(word)));
    let bound = |digits: &str| match digits.parse::<u32>() {
        _ if !is_number(digits) => Err(refuse("has a bound that is no number; write 2|A or 1:3|A")),
        Ok(bound) if bound <= limits::SUPPLY => Ok(bound),
        _ => Err(refuse(&format!("has a bound past the limit of {}", limits::SUPPLY))),
    };
    let (name, bounds) = match word.split_once('|') {
        None => (word, if is_primary { Supply::exactly(1) } else { Item::SECONDARY }),
        Some(_) if !is_primary => return Err(refuse("is secondary, so it cannot have bounds")),
        Some((bounds, name)) => {
            let (least, most) = bounds.split_once(':').unwrap_or((bounds, bounds));
            (name, Supply { least: bound(least)?, most: bound(most)? })
        }
    };
    if name.is_empty() || name.contains(|sign: char| sign == ':' || sign == '|' || sign.is_control()) {
        Err(refuse("needs a name with no `:`, `|` or control character in it"))
    } else if bounds.most == 0 || bounds.least > bounds.most {
        Err(refuse("needs an upper bound that is at least 1, and at least its lower bound"))
    } else {
        Ok((name, bounds))
    }
}
