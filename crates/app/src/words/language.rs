use super::{Argument, Message};
use crate::say;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};
use std::str::FromStr;
use std::sync::OnceLock;

/// A page fetches only the languages that it needs, and hands them to [`Language::learn`].
macro_rules! unless_fetched {
    ($file:literal) => {
        if cfg!(target_family = "wasm") { None } else { Some(include_str!($file)) }
    };
}

/// Each language's code, its name for itself, its name in English, and its messages.
static LANGUAGES: &[(&str, &str, &str, Option<&str>)] = &[
    ("en", "English", "English", Some(include_str!("../../locales/en.ftl"))),
    ("es", "Español", "Spanish", unless_fetched!("../../locales/es.ftl")),
    ("fr", "Français", "French", unless_fetched!("../../locales/fr.ftl")),
    ("de", "Deutsch", "German", unless_fetched!("../../locales/de.ftl")),
    ("ru", "Русский", "Russian", unless_fetched!("../../locales/ru.ftl")),
    ("zh", "简体中文", "Chinese", unless_fetched!("../../locales/zh.ftl")),
];

type Bundle = FluentBundle<FluentResource>;

/// A language is parsed when it is first spoken.
static BUNDLES: [OnceLock<Bundle>; LANGUAGES.len()] = [const { OnceLock::new() }; _];

/// One of those in `locales/`. It is stored and typed as its code, such as `es`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Language = Language(0);

    pub fn all() -> impl Iterator<Item = Language> {
        (0..LANGUAGES.len()).map(Language)
    }

    /// The first that there is of a person's languages, which are tags such as `de-AT`; or else English.
    pub fn among(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Language {
        let of_tag = |tag: &str| tag.split(['-', '_', '.']).next()?.parse().ok();
        tags.into_iter().find_map(|tag| of_tag(tag.as_ref())).unwrap_or_default()
    }

    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    pub fn own_name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    pub fn english_name(self) -> &'static str {
        LANGUAGES[self.0].2
    }

    pub fn is_learnt(self) -> bool {
        self.bundle().is_some()
    }

    pub fn learn(self, messages: &str) {
        BUNDLES[self.0].get_or_init(|| self.parsed(messages));
    }

    fn bundle(self) -> Option<&'static Bundle> {
        LANGUAGES[self.0].3.into_iter().for_each(|messages| self.learn(messages));
        BUNDLES[self.0].get()
    }

    /// In English, until the language is learnt.
    pub fn say(self, message: &Message) -> String {
        let Some(bundle) = self.bundle() else { return Language::ENGLISH.say(message) };
        let pattern = match message.name.split_once('.') {
            Some((name, attribute)) => {
                bundle.get_message(name).and_then(|all| Some(all.get_attribute(attribute)?.value()))
            }
            None => bundle.get_message(message.name).and_then(|all| all.value()),
        };
        let arguments = message.arguments.iter().map(|(name, value)| (*name, self.value(value)));
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments), Vec::new());
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "{}: {message:?} {errors:?}",
            self.code()
        );
        text.map_or(message.name.into(), String::from)
    }

    /// One sentence after another.
    pub fn say_all(self, sentences: impl IntoIterator<Item = Message>) -> String {
        let said = sentences.into_iter().map(|sentence| self.say(&sentence));
        said.reduce(|first, last| say!(self, "sentences", first, last)).unwrap_or_default()
    }

    fn value(self, argument: &Argument) -> FluentValue<'_> {
        match argument {
            Argument::Text(text) => text.as_str().into(),
            Argument::Number(number) => number.into(),
            Argument::Large(number @ ..1000) => number.into(),
            Argument::Large(number) => {
                let (first, last) =
                    (Argument::Large(number / 1000), format!("{:03}", number % 1000));
                say!(self, "thousands", first, last).into()
            }
            Argument::Message(message) => self.say(message).into(),
        }
    }

    /// A test checks that each file parses whole.
    fn parsed(self, source: &str) -> Bundle {
        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(self.code().parse()));
        // Terminals and the window would show the marks of direction, and no language here needs them.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest);
        bundle.add_resource_overriding(resource);
        bundle
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(code: &str) -> Result<Language, String> {
        let codes = || Vec::from_iter(Language::all().map(Language::code)).join(", ");
        let found = Language::all().find(|known| known.code().eq_ignore_ascii_case(code.trim()));
        found.ok_or_else(|| format!("the languages are {}", codes()))
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(code: String) -> Result<Language, String> {
        code.parse()
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.code()
    }
}
