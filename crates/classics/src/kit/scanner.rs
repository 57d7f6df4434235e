//! Reads judges' text quickly, and says exactly where it goes wrong.

use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use super::{Error, Limit, Result, Rules};
use crate::Language;

/// No right answer comes near this, and longer numbers are slow to convert.
const LONGEST_REAL: usize = 1_000;

pub(crate) struct Scanner<'a> {
    /// Of the reasons that a checker gives.
    pub(crate) language: Language,
    text: &'a str,
    next: usize,
    /// Where the last value began.
    last: usize,
    rules: Rules,
    wanted: Option<Wanted>,
}

/// What a reader asked for when the text had ended.
#[derive(Clone, Copy)]
pub(crate) enum Wanted {
    Integer(Limit),
    Word,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str, rules: Rules) -> Self {
        Self { language: Language::default(), text, next: 0, last: 0, rules, wanted: None }
    }

    pub(super) fn wanted(&self) -> Option<Wanted> {
        self.wanted
    }

    /// Only made inputs are read under the judge's rules.
    pub(crate) fn is_judge(&self) -> bool {
        self.rules == Rules::Judge
    }

    /// Where the last value began, for [`Self::error_at`].
    pub(crate) fn place(&self) -> usize {
        self.last
    }

    /// An error that points at the last value.
    #[cold]
    pub(crate) fn error(&self, message: impl Into<String>) -> Error {
        self.error_at(self.last, message)
    }

    #[cold]
    pub(crate) fn error_at(&self, place: usize, message: impl Into<String>) -> Error {
        Error::input(message).after(&self.text[..self.text.floor_char_boundary(place)])
    }

    #[inline]
    pub(crate) fn require(&self, holds: bool, message: &str) -> Result<()> {
        if holds { Ok(()) } else { Err(self.error(message)) }
    }

    /// Whether only blanks are left.
    #[inline]
    pub(crate) fn is_at_end(&mut self) -> bool {
        self.next +=
            self.text.as_bytes()[self.next..].iter().take_while(|byte| byte.is_ascii_whitespace()).count();
        self.next == self.text.len()
    }

    /// Whether only blanks are left on this line.
    pub(crate) fn is_at_line_end(&self) -> bool {
        let mut rest = self.text.as_bytes()[self.next..].iter();
        rest.find(|&&byte| byte == b'\n' || !byte.is_ascii_whitespace()).is_none_or(|&byte| byte == b'\n')
    }

    /// The next word, which is left unread; empty at the end.
    pub(crate) fn peek(&mut self) -> &'a str {
        self.is_at_end();
        self.text[self.next..].split_ascii_whitespace().next().unwrap_or_default()
    }

    #[inline]
    fn until(&mut self, name: &str, is_end: impl Fn(u8) -> bool) -> Result<&'a str> {
        if self.is_at_end() {
            self.wanted = Some(Wanted::Word);
            return Err(
                self.error_at(self.text.trim_ascii_end().len(), format!("the text ends before {name}"))
            );
        }
        self.last = self.next;
        self.next += self.text.as_bytes()[self.next..].iter().take_while(|&&byte| !is_end(byte)).count();
        Ok(&self.text[self.last..self.next])
    }

    #[inline]
    pub(crate) fn word(&mut self, name: &str) -> Result<&'a str> {
        self.until(name, |byte| byte.is_ascii_whitespace())
    }

    /// From the next word to the end of its line.
    pub(crate) fn line(&mut self, name: &str) -> Result<&'a str> {
        self.until(name, |byte| byte == b'\n').map(str::trim_ascii_end)
    }

    /// A word whose length is within a limit, and that has no bytes but those of `marks`.
    pub(crate) fn marks(&mut self, name: &str, marks: &str, length: Limit) -> Result<&'a [u8]> {
        let (word, mut is_allowed) = (self.word(name)?, [false; 256]);
        marks.bytes().for_each(|mark| is_allowed[usize::from(mark)] = true);
        if let Some(at) = word.bytes().position(|byte| !is_allowed[usize::from(byte)]) {
            let found = word[at..].chars().next().unwrap_or_default();
            return Err(
                self.error_at(self.last + at, format!("{name} may hold only {marks}, but it has {found:?}"))
            );
        }
        let (least, most) = length.range(self.rules);
        if !(least..=most).contains(&(word.len() as i64)) {
            let wanted = if least == most { least.to_string() } else { format!("from {least} to {most}") };
            return Err(
                self.error(format!("{name} must have {wanted} characters, but it has {}", word.len()))
            );
        }
        Ok(word.as_bytes())
    }

    /// `T` must hold the whole range of the limit.
    #[inline]
    pub(crate) fn integer<T: TryFrom<i64>>(&mut self, limit: Limit) -> Result<T> {
        let (least, most) = limit.range(self.rules);
        let value = match self.plain_integer() {
            Some(value) => value,
            None => self.unusual_integer(limit)?,
        };
        let within = (least..=most).contains(&value).then(|| T::try_from(value).ok()).flatten();
        within.ok_or_else(|| self.beyond(limit))
    }

    /// Up to 18 digits, with a minus sign at most.
    #[inline]
    fn plain_integer(&mut self) -> Option<i64> {
        self.is_at_end();
        let bytes = self.text.as_bytes();
        let is_negative = *bytes.get(self.next)? == b'-';
        let start = self.next + usize::from(is_negative);
        let (mut end, mut value) = (start, 0u64);
        while let Some(eight) = bytes[end..].first_chunk().and_then(|&chunk| eight_digits(chunk)) {
            (end, value) = (end + 8, value.wrapping_mul(100_000_000).wrapping_add(eight));
        }
        while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
            (end, value) = (end + 1, value.wrapping_mul(10).wrapping_add((digit - b'0').into()));
        }
        if !(1..=18).contains(&(end - start))
            || bytes.get(end).is_some_and(|byte| !byte.is_ascii_whitespace())
        {
            return None;
        }
        (self.last, self.next) = (self.next, end);
        Some(if is_negative { -(value as i64) } else { value as i64 })
    }

    fn unusual_integer(&mut self, limit: Limit) -> Result<i64> {
        let word = self.word(limit.name).inspect_err(|_| self.wanted = Some(Wanted::Integer(limit)))?;
        word.parse().map_err(|_| match split_decimal(word) {
            Some(_) if !word.contains('.') => self.beyond(limit),
            _ => self.error(format!("{} must be a whole number, but it is {}", limit.name, quoted(word))),
        })
    }

    #[cold]
    fn beyond(&self, limit: Limit) -> Error {
        let word: String = self.text[self.last..self.next].chars().take(40).collect();
        limit.complaint(self.rules, word).after(&self.text[..self.last])
    }

    /// A number from 1 to `count`, returned as from 0.
    #[inline]
    pub(crate) fn index(&mut self, name: &'static str, count: usize) -> Result<usize> {
        Ok(self.integer::<usize>(Limit::between(name, 1, count as i64))? - 1)
    }

    pub(crate) fn list<T>(
        &mut self,
        count: usize,
        mut read: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut values = Vec::with_capacity(count.min(self.text.len() - self.next));
        for _ in 0..count {
            values.push(read(self)?);
        }
        Ok(values)
    }

    /// A decimal times 10^`places`, which must be whole. The limit is on the decimal itself.
    pub(crate) fn decimal(&mut self, limit: Limit, places: u32) -> Result<i128> {
        let (is_negative, whole, fraction) = self.decimal_parts(limit.name)?;
        let fraction = fraction.trim_end_matches('0');
        if fraction.len() > places as usize {
            return Err(self.error(format!("{} may have at most {places} decimals", limit.name)));
        }
        let whole = whole.trim_start_matches('0');
        if whole.len() > 19 {
            return Err(self.beyond(limit));
        }
        let number =
            |digits: &str| digits.bytes().fold(0u64, |number, digit| 10 * number + u64::from(digit - b'0'));
        let (unit, (least, most)) = (i128::from(10u64.pow(places)), limit.range(self.rules));
        let magnitude = i128::from(number(whole)) * unit
            + i128::from(number(fraction) * 10u64.pow(places - fraction.len() as u32));
        let value = if is_negative { -magnitude } else { magnitude };
        if (i128::from(least) * unit..=i128::from(most) * unit).contains(&value) {
            Ok(value)
        } else {
            Err(self.beyond(limit))
        }
    }

    /// A decimal with any number of places, exactly.
    pub(super) fn real(&mut self, name: &str) -> Result<RBig> {
        let (is_negative, whole, fraction) = self.decimal_parts(name)?;
        self.require(whole.len() + fraction.len() <= LONGEST_REAL, "the number has more than 1000 digits")?;
        let digits: IBig = [whole, fraction].concat().parse().expect("these are digits");
        Ok(RBig::from_parts(if is_negative { -digits } else { digits }, UBig::from(10u8).pow(fraction.len())))
    }

    fn decimal_parts(&mut self, name: &str) -> Result<(bool, &'a str, &'a str)> {
        let word = self.word(name)?;
        split_decimal(word).ok_or_else(|| {
            self.error(format!("{name} must be a decimal with no exponent, but it is {}", quoted(word)))
        })
    }

    pub(crate) fn finish(&mut self) -> Result<()> {
        match self.peek() {
            "" => Ok(()),
            word => Err(self.error_at(
                self.next,
                format!("the text should end here, but it goes on with {}", quoted(word)),
            )),
        }
    }
}

/// Whether it is negative, and its digits before and after the point.
fn split_decimal(word: &str) -> Option<(bool, &str, &str)> {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let is_number = whole.len() + fraction.len() > 0
        && whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
    is_number.then_some((word.starts_with('-'), whole, fraction))
}

/// Joins neighbouring digits, then pairs, then fours, all within one word.
#[inline]
fn eight_digits(bytes: [u8; 8]) -> Option<u64> {
    const EACH_BYTE: u64 = u64::MAX / 255;
    let digits = u64::from_le_bytes(bytes) ^ (0x30 * EACH_BYTE);
    if (digits | digits.wrapping_add(6 * EACH_BYTE)) & (0xf0 * EACH_BYTE) != 0 {
        return None;
    }
    let pairs = (10 * digits + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (100 * pairs + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    Some(10_000 * (fours & 0xffff) + (fours >> 32))
}

/// Somebody's text, short and harmless enough for a message.
pub(super) fn quoted(text: &str) -> String {
    let start = &text[..text.floor_char_boundary(60)];
    format!("{start:?}{}", if start.len() < text.len() { "…" } else { "" })
}
