use super::Language;
use noughts::{Cell, Mark, Player, SmallBoard};
use std::fmt;

/// A message by its name in `locales/`, with its arguments: `message!("resigns", mark)` or
/// `message!("resigns", mark = loser)`. A test reads these, so the name is always written out.
#[macro_export]
macro_rules! message {
    ($name:literal $(, $argument:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message::new($name)
            $(.with(stringify!($argument), $crate::message!(@value $argument $($value)?)))*
    };
    (@value $argument:ident) => { $argument };
    (@value $argument:ident $value:expr) => { $value };
}

/// A [`message!`] in a language: `say!(language, "resigns", mark)`.
#[macro_export]
macro_rules! say {
    ($language:expr, $($message:tt)*) => { $language.say(&$crate::message!($($message)*)) };
}

/// Something to say, in no language yet. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// With `.` before an attribute.
    pub(super) name: &'static str,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Text(String),
    /// It can choose a plural.
    Number(usize),
    /// A number with its thousands set apart.
    Large(u64),
    Message(Message),
}

impl Message {
    #[doc(hidden)]
    pub const fn new(name: &'static str) -> Message {
        Message { name, arguments: Vec::new() }
    }

    #[doc(hidden)]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Message {
        self.arguments.push((name, value.into()));
        self
    }

    /// For a person's own text, or for a cause that only English has.
    pub fn as_it_is(text: impl fmt::Display) -> Message {
        message!("as-it-is", text = text.to_string())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Language::ENGLISH.say(self))
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Argument {
        Argument::Message(message)
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Argument {
        Argument::Number(number)
    }
}

impl From<u8> for Argument {
    fn from(number: u8) -> Argument {
        Argument::Number(number.into())
    }
}

macro_rules! as_text {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Argument {
            fn from(value: $kind) -> Argument {
                Argument::Text(value.to_string())
            }
        }
    )*};
}

// A player and a small board come as their English names, for a language to choose by.
as_text!(&str, String, &String, Cell, Mark, Player, SmallBoard);
