//! With the `typescript` feature, what the types that serialize as text are called in TypeScript.

use crate::{Cell, Mark, Player, Rules};
use ts_rs::{Config, TS};

macro_rules! called {
    ($($name:ty => $text:literal),*) => {$(
        impl TS for $name {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &Config) -> String {
                $text.into()
            }

            fn inline(_: &Config) -> String {
                $text.into()
            }
        }
    )*};
}

called!(Cell => "string", Mark => "\"X\" | \"O\"", Player => "string", Rules => "string");
