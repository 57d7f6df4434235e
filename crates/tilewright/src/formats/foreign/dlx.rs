//! The text that Knuth's DLX programs read: a line of items, then an option on each line.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{has_ending, matrix, origin_of};
use crate::cover::{ExactCover, Item, Lists};
use crate::error::{Error, Result};
use crate::formats::source::Source;
use crate::limits;
use crate::model::Supply;
use crate::words::{is_number, message, quoted};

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
    let header = lines.next().ok_or_else(|| source.blame(Error::input(message!(dlx_without_items))))?;
    let (mut items, mut primary_count) = (Vec::new(), None);
    let mut numbers: FxHashMap<&str, u32> = FxHashMap::default();
    for mut word in header.split_whitespace() {
        let origin = origin_of(source, word);
        if let Some(rest) = word.strip_prefix('|') {
            if primary_count.replace(items.len()).is_some() {
                return Err(origin.error(message!(dlx_second_bar)));
            }
            if rest.is_empty() {
                continue;
            }
            word = rest;
        }
        let (name, bounds) = item(word, primary_count.is_none()).map_err(|error| origin.blame(error))?;
        if items.len() == limits::ITEMS {
            return Err(origin.error(message!(dlx_many_items, limit = limits::ITEMS)));
        }
        if numbers.insert(name, items.len() as u32).is_some() {
            return Err(origin.error(message!(dlx_item_twice, item = quoted(name))));
        }
        items.push(Item { name: name.to_owned(), bounds });
    }
    let (primary_count, options, colours) =
        (primary_count.unwrap_or(items.len()), Lists::default(), Default::default());
    let mut problem = ExactCover { primary_count, items, options, colours };
    let (mut option, mut last_holder) = (Vec::new(), vec![usize::MAX; problem.items.len()]);
    let mut known_colours: FxHashMap<&str, u32> = FxHashMap::default();
    for line in lines {
        for word in line.split_whitespace() {
            let refuse = |message| origin_of(source, word).error(message);
            let (name, colour) =
                word.split_once(':').map_or((word, None), |(name, colour)| (name, Some(colour)));
            let &number =
                numbers.get(name).ok_or_else(|| refuse(message!(dlx_unknown_item, item = quoted(name))))?;
            if std::mem::replace(&mut last_holder[number as usize], problem.options.len())
                == problem.options.len()
            {
                return Err(refuse(message!(dlx_item_twice_in_option, item = quoted(name))));
            }
            let colour = match colour {
                None => ExactCover::PLAIN,
                Some(_) if (number as usize) < primary_count => {
                    return Err(refuse(message!(dlx_colour_on_primary, item = quoted(word))));
                }
                Some(colour) if !is_name(colour) => {
                    return Err(refuse(message!(dlx_colour_name, item = quoted(word))));
                }
                Some(_) => *known_colours.entry(word).or_insert_with(|| {
                    problem.colours.names.push(word.to_owned());
                    problem.colours.names.len() as u32 - 1
                }),
            };
            option.push((number, colour));
        }
        problem.options.push(option.iter().map(|&(item, _)| item));
        problem.colours.of_options.push(option.drain(..).map(|(_, colour)| colour));
    }
    if problem.colours.names.is_empty() {
        problem.colours = Default::default();
    }
    Ok(problem)
}

fn is_name(word: &str) -> bool {
    !word.is_empty() && !word.contains(|sign: char| sign == ':' || sign == '|' || sign.is_control())
}

/// Reads `A`, `2|A` or `1:3|A`.
fn item(word: &str, is_primary: bool) -> Result<(&str, Supply)> {
    let bound = |digits: &str| match digits.parse::<u32>() {
        _ if !is_number(digits) => Err(Error::input(message!(dlx_bound_no_number, item = quoted(word)))),
        Ok(bound) if bound <= limits::SUPPLY => Ok(bound),
        _ => Err(Error::input(message!(dlx_bound_past_limit, item = quoted(word), limit = limits::SUPPLY))),
    };
    let (name, bounds) = match word.split_once('|') {
        None => (word, if is_primary { Supply::exactly(1) } else { Item::SECONDARY }),
        Some(_) if !is_primary => {
            return Err(Error::input(message!(dlx_bounds_on_secondary, item = quoted(word))));
        }
        Some((bounds, name)) => {
            let (least, most) = bounds.split_once(':').unwrap_or((bounds, bounds));
            (name, Supply { least: bound(least)?, most: bound(most)? })
        }
    };
    if !is_name(name) {
        Err(Error::input(message!(dlx_item_name, item = quoted(word))))
    } else if bounds.most == 0 || bounds.least > bounds.most {
        Err(Error::input(message!(dlx_upper_bound, item = quoted(word))))
    } else {
        Ok((name, bounds))
    }
}
