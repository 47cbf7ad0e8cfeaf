//! SGF's grammar: trees in round brackets, of nodes that start with `;` and have properties such as `B[hh]`.

use super::{ImportError, MOST_NESTING};

const LONGEST_NAME: usize = 32;

pub(super) enum Token {
    Open,
    Close,
    Node(Node),
}

/// Each value, with its property's name.
#[derive(Default)]
pub(super) struct Node(Vec<(String, String)>);

impl Node {
    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub fn get<'a>(&'a self, name: &'a str) -> Option<&'a str> {
        self.all(name).next().map(str::trim)
    }
}

/// Of the one game that the text starts with. Its brackets match.
pub(super) fn tokens(text: &str) -> Result<Vec<Token>, ImportError> {
    let (mut tokens, mut signs, mut depth) = (Vec::new(), text.chars(), 0);
    let (mut name, mut has_value) = (String::new(), false);
    while let Some(sign) = signs.next() {
        match (sign, tokens.last_mut()) {
            ('(', _) if depth == MOST_NESTING => return Err(ImportError::TooDeep),
            ('(', _) => {
                depth += 1;
                tokens.push(Token::Open);
            }
            (')', _) if depth > 0 => {
                depth -= 1;
                tokens.push(Token::Close);
                match signs.as_str().trim_start() {
                    _ if depth > 0 => {}
                    rest if rest.starts_with('(') => return Err(ImportError::SeveralGames),
                    rest if rest.starts_with([')', ';']) => return Err(ImportError::Brackets),
                    _ => return Ok(tokens),
                }
            }
            (';', _) => {
                name.clear();
                tokens.push(Token::Node(Node::default()));
            }
            ('[', Some(Token::Node(node))) if !name.is_empty() => {
                node.0.push((name.clone(), value(&mut signs).ok_or(ImportError::Brackets)?));
                has_value = true;
            }
            ('A'..='Z', _) if name.len() < LONGEST_NAME || has_value => {
                if std::mem::take(&mut has_value) {
                    name.clear();
                }
                name.push(sign);
            }
            // Old files spell names out, as in AddBlack.
            _ if sign.is_ascii_lowercase() || sign.is_whitespace() => {}
            _ => {
                return Err(ImportError::NotUnderstood(String::from_iter(
                    [sign].into_iter().chain(signs.take(50)),
                )));
            }
        }
    }
    Err(ImportError::Brackets)
}

/// Up to the `]`. A backslash takes the next sign as it is, and joins two lines.
fn value(signs: &mut impl Iterator<Item = char>) -> Option<String> {
    let mut value = String::new();
    loop {
        match signs.next()? {
            ']' => return Some(value),
            '\\' => value.extend(Some(signs.next()?).filter(|&sign| sign != '\n')),
            sign => value.push(sign),
        }
    }
}

/// Nothing for an empty value.
pub(super) fn property(name: &str, value: &str) -> String {
    match value.replace('\\', "\\\\").replace(']', "\\]") {
        value if value.is_empty() => value,
        value => format!("{name}[{value}]"),
    }
}
