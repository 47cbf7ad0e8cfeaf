use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

const DIGITS: usize = 8;
const CODES: u32 = 10_u32.pow(DIGITS as u32);

/// What a friend types to join. It is digits, which every keyboard has, and which spell nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code(u32);

impl Code {
    pub fn of(random: u64) -> Code {
        Code((random % u64::from(CODES)) as u32)
    }

    /// In two groups, for reading aloud.
    pub fn spaced(self) -> String {
        format!("{:04} {:04}", self.0 / 10_000, self.0 % 10_000)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:0DIGITS$}", self.0)
    }
}

/// Spaces and punctuation do no harm.
impl FromStr for Code {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Code, &'static str> {
        let digits = String::from_iter(text.chars().filter(|letter| letter.is_alphanumeric()));
        digits
            .parse()
            .ok()
            .filter(|_| digits.len() == DIGITS)
            .map(Code)
            .ok_or("a code has eight digits")
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Code, &'static str> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> String {
        code.to_string()
    }
}
