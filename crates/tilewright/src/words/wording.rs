//! Turns messages into sentences.

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::signatures::FILES;
use super::{Argument, Language, Message};

/// Fluent holds a number as a float, so a larger one goes in as text.
const LARGEST_EXACT: i128 = 1 << 53;

type Spelling = fn(&str, Option<&str>) -> String;

/// How one front end words [messages](Message).
///
/// ```
/// use tilewright::{Puzzle, Wording};
///
/// let flags = Wording::new(|name, value| format!("--{name} {}", value.unwrap_or_default()));
/// let error = Puzzle::parse("4x4", "L4 J4").unwrap_err();
/// assert!(flags.say(error.message()).contains("--moves rotate"));
/// ```
#[derive(Clone)]
pub struct Wording {
    spell_setting: Spelling,
    language: Language,
    /// One for each file of the catalogue. Most runs need few of them.
    bundles: Arc<[OnceLock<FluentBundle<FluentResource>>]>,
}

impl Wording {
    /// `spell_setting` gets the name of a setting, such as `fault_free` or `moves`, and perhaps a value for it.
    /// It returns what a user of the front end would type or click.
    pub fn new(spell_setting: fn(&str, Option<&str>) -> String) -> Self {
        let bundles = FILES.iter().map(|_| OnceLock::new()).collect();
        Self { spell_setting, language: Language::English, bundles }
    }

    /// The same in another language.
    ///
    /// ```
    /// use tilewright::{Language, Puzzle, Wording};
    ///
    /// let error = Puzzle::parse("0x4", "L4").unwrap_err();
    /// assert!(Wording::default().in_language(Language::Chinese).say(error.message()).contains("没有格子"));
    /// ```
    #[must_use]
    pub fn in_language(&self, language: Language) -> Self {
        Self { language, ..Self::new(self.spell_setting) }
    }

    /// The message as text.
    pub fn say(&self, message: &Message) -> String {
        let file = FILES[message.file][self.language as usize];
        let bundle = self.bundles[message.file].get_or_init(|| bundle(file, self.spell_setting));
        let mut arguments = FluentArgs::new();
        for (name, argument) in message.arguments() {
            match argument {
                Argument::Text(text) => arguments.set(*name, text),
                Argument::Number(small) if small.abs() <= LARGEST_EXACT => arguments.set(*name, *small),
                Argument::Number(large) => arguments.set(*name, large.to_string()),
                Argument::Message(inner) => arguments.set(*name, self.say(inner)),
            }
        }
        let pattern = bundle.get_message(message.id()).and_then(|found| found.value());
        let mut errors = Vec::new();
        let text =
            bundle.format_pattern(pattern.expect("the build checks it"), Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id());
        text.into_owned()
    }
}

/// Settings are named as the methods of [`PuzzleBuilder`](crate::PuzzleBuilder) and [`Budget`](crate::Budget) are.
impl Default for Wording {
    fn default() -> Self {
        static PLAIN: LazyLock<Wording> = LazyLock::new(|| {
            Wording::new(|name, value| {
                value.map_or(format!("`{name}`"), |value| format!("`{name}` set to {value}"))
            })
        });
        PLAIN.clone()
    }
}

impl fmt::Debug for Wording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Wording").finish_non_exhaustive()
    }
}

fn bundle(file: &str, spell_setting: Spelling) -> FluentBundle<FluentResource> {
    let catalogue = FluentResource::try_new(file.to_owned());
    // The locale only picks plurals, which no other language here has.
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("it is a language")]);
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(catalogue.map_err(|(_, errors)| errors).expect("the catalogue parses"));
    let setting = bundle.add_function("SETTING", move |values, _| match &texts(values)[..] {
        [name] => spell_setting(name, None).into(),
        [name, value] => spell_setting(name, Some(value)).into(),
        _ => FluentValue::Error,
    });
    let count = bundle.add_function("COUNT", |values, _| match &texts(values)[..] {
        [count, noun, ..] if count == "1" => format!("1 {noun}").into(),
        [count, noun] => format!("{count} {noun}s").into(),
        [count, _, plural] => format!("{count} {plural}").into(),
        _ => FluentValue::Error,
    });
    setting.and(count).expect("the names are free");
    bundle
}

fn texts(values: &[FluentValue]) -> Vec<String> {
    let text = |value: &FluentValue| match value {
        FluentValue::String(text) => Some(text.to_string()),
        FluentValue::Number(number) => Some(number.as_string().into_owned()),
        _ => None,
    };
    values.iter().filter_map(text).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::{FILES, bundle};
    use crate::words::message;

    #[test]
    fn a_users_text_and_large_numbers_stay_as_they_are() {
        let message = message!(within, place = "{ $cause }\u{2068}", cause = u64::MAX);
        assert_eq!(message.to_string(), "{ $cause }\u{2068}: 18446744073709551615");
    }

    #[test]
    fn only_the_command_names_flags() {
        let files = FILES.iter().filter(|texts| texts[0] != include_str!("en/command.ftl"));
        assert_eq!(files.flatten().flat_map(|file| file.lines()).find(|line| line.contains("--")), None);
    }

    /// The text of each message, followed by those of the messages that it refers to.
    fn entries(file: &str) -> BTreeMap<&str, String> {
        let mut own = Vec::<(&str, String)>::new();
        for line in file.lines().filter(|line| !line.starts_with('#')) {
            match line.split_once(" =").filter(|_| !line.starts_with(' ')) {
                Some((id, text)) => own.push((id, text.into())),
                None => own.last_mut().into_iter().for_each(|(_, text)| *text += line),
            }
        }
        let own = BTreeMap::from_iter(own);
        let with_inner = |text: &String| {
            let placed = text.split("{ ").filter_map(|rest| Some(rest.split_once(" }")?.0));
            let names =
                placed.filter(|name| name.chars().all(|sign| sign.is_ascii_lowercase() || sign == '_'));
            names.fold(text.clone(), |text, name| text + own.get(name).expect(name))
        };
        own.iter().map(|(id, text)| (*id, with_inner(text))).collect()
    }

    fn words_after<'a>(text: &'a str, sign: &str) -> BTreeSet<&'a str> {
        let word =
            |rest: &'a str| rest.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '_').next();
        text.split(sign).skip(1).filter_map(word).collect()
    }

    #[test]
    fn every_language_has_every_message_with_its_values_and_settings() {
        let glossary = entries(include_str!("zh/glossary.ftl"));
        for texts in FILES {
            let english = entries(texts[0]);
            for text in texts {
                let (bundle, mut own) = (bundle(text, |_, _| String::new()), entries(text));
                own.retain(|id, _| !glossary.contains_key(id));
                assert_eq!(Vec::from_iter(own.keys()), Vec::from_iter(english.keys()));
                for (id, text) in &own {
                    let (used, known) = (words_after(text, "$"), words_after(&english[id], "$"));
                    assert!(bundle.has_message(id) && used.is_subset(&known), "{id}");
                    // A value that only picks among wordings, as for a plural, may go unused.
                    let is_shown = |name: &&str| english[id].contains(&format!("{{ ${name} }}"));
                    assert!(known.difference(&used).copied().find(is_shown).is_none(), "{id}");
                    assert_eq!(
                        words_after(text, "SETTING(\""),
                        words_after(&english[id], "SETTING(\""),
                        "{id}"
                    );
                }
            }
        }
    }
}
