//! Where the games of a match start.

use noughts::internal::{Rng, Variant};
use noughts::{Cell, Game, Limits, Mark, ParseError, Position, Rules, Value, estimate, solve};
use std::fmt;

const MAX_LISTED: usize = 100_000;
/// Of this many random openings, the first that is even enough is taken, or else the most even.
const CANDIDATES: usize = 200;
const EVEN_ENOUGH: f32 = 0.08;
/// A glance at each candidate, and a longer look at one that passes it.
const WORK: [u64; 2] = [1_500, 20_000];
/// On a large board, marks further than this from the others would take no part in the game.
const REACH: usize = 2;

#[derive(Clone, Debug)]
pub enum Openings {
    EmptyBoard,
    /// These in turn, and then again.
    Listed {
        games: Vec<Game>,
        checksum: u32,
    },
    /// Roughly even ones of this many plies.
    Generated(usize),
}

#[derive(Debug, thiserror::Error)]
pub enum OpeningsError {
    #[error("line {0}: {1}")]
    Unreadable(usize, ParseError),
    #[error("line {0}: that game is already over")]
    Finished(usize),
    #[error("it holds no opening: give a list of moves to a line, such as b2 a1")]
    Empty,
    #[error("it holds more than {MAX_LISTED} openings")]
    TooMany,
    #[error("games of this kind do not last {0} plies: ask for shorter openings")]
    TooLong(usize),
}

impl Openings {
    /// A list of moves to a line, by their names or as Gomocup's offsets. Blank lines and `#` comments are skipped.
    pub fn read(rules: Rules, text: &str) -> Result<Openings, OpeningsError> {
        let text = text.replace("\r\n", "\n");
        let lines = (1..)
            .zip(text.split(['\n', '\r']).map(|line| line.split('#').next().unwrap_or_default()));
        // A spreadsheet adds quotes, and separators for its empty cells.
        let lists = lines.map(|(number, line)| (number, line.replace(['"', ';', ','], " ")));
        let read = |(number, list): (usize, String)| match read_opening(rules, &list) {
            Ok(game) if game.position().is_over() => Err(OpeningsError::Finished(number)),
            game => game.map_err(|cause| OpeningsError::Unreadable(number, cause)),
        };
        let games =
            lists.filter(|(_, list)| !list.trim().is_empty()).take(MAX_LISTED + 1).map(read);
        match games.collect::<Result<Vec<Game>, _>>()? {
            games if games.is_empty() => Err(OpeningsError::Empty),
            games if games.len() > MAX_LISTED => Err(OpeningsError::TooMany),
            games => Ok(Openings::Listed { checksum: checksum(&games), games }),
        }
    }

    pub fn generated(rules: Rules, plies: usize) -> Result<Openings, OpeningsError> {
        let mut rng = Rng::new(0);
        let lasts = (0..CANDIDATES)
            .filter(|_| Openings::random(rules, plies, &mut rng).is_some())
            .take(CANDIDATES / 10)
            .count();
        if lasts < CANDIDATES / 10 {
            Err(OpeningsError::TooLong(plies))
        } else {
            Ok(Openings::Generated(plies))
        }
    }

    /// Even or not. `None` if the game ended first.
    pub fn random(rules: Rules, plies: usize, rng: &mut Rng) -> Option<Game> {
        let mut game = Game::new(rules);
        while game.moves().len() < plies && !game.position().is_over() {
            let is_near = |cell: &Cell| match rules.variant() {
                Variant::Plain => game.moves().iter().any(|played| {
                    played.column().abs_diff(cell.column()).max(played.row().abs_diff(cell.row()))
                        <= REACH
                }),
                Variant::Misere | Variant::Ultimate { .. } | Variant::Vanishing => true,
            };
            let (near, far): (Vec<Cell>, Vec<Cell>) =
                game.position().legal_moves().partition(is_near);
            game.play(rng.pick(if near.is_empty() { &far } else { &near })).ok()?;
        }
        (!game.position().is_over()).then_some(game)
    }

    /// The opening of each pair of players' games in this round.
    pub(crate) fn of_round(&self, rules: Rules, round: usize, seed: u64) -> Game {
        match self {
            Openings::EmptyBoard => Game::new(rules),
            Openings::Listed { games, .. } => games[round % games.len()].clone(),
            &Openings::Generated(plies) => {
                even_opening(rules, plies, &mut Rng::new(Rng::new(seed).next() ^ round as u64))
            }
        }
    }
}

/// Offsets are pairs of numbers: right of the middle cell, and down. On 3x3 a number is a cell.
fn read_opening(rules: Rules, list: &str) -> Result<Game, ParseError> {
    let numbers: Result<Vec<isize>, _> = list.split_whitespace().map(str::parse).collect();
    let Some(numbers) =
        numbers.ok().filter(|all| all.len() % 2 == 0 && (rules.width(), rules.height()) != (3, 3))
    else {
        return Game::from_moves(rules, list);
    };
    let name = |&[right, down]: &[isize; 2]| {
        let place = (rules.width() / 2)
            .checked_add_signed(right)
            .zip((rules.height() / 2).checked_add_signed(down));
        let cell = place
            .and_then(|(column, row)| Cell::new(column, row))
            .filter(|&cell| rules.contains(cell));
        cell.map(|cell| cell.to_string())
            .ok_or_else(|| ParseError::OffBoard(format!("{right},{down}")))
    };
    let names: Result<Vec<String>, _> = numbers.as_chunks().0.iter().map(name).collect();
    Game::from_moves(rules, &names?.join(" "))
}

/// Enough to tell whether two matches have the same openings.
impl fmt::Display for Openings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Openings::EmptyBoard => f.write_str("no openings"),
            Openings::Generated(plies) => write!(f, "openings of {plies} plies"),
            Openings::Listed { checksum, .. } => write!(f, "listed openings {checksum:08x}"),
        }
    }
}

/// Records keep it, so it must never change.
fn checksum(games: &[Game]) -> u32 {
    let number = |cell: &Cell| (1 + cell.row() * 32 + cell.column()) as u32;
    let numbers = games.iter().flat_map(|game| game.moves().iter().map(number).chain([0]));
    numbers.fold(1, |sum: u32, number| sum.wrapping_mul(1_000_003).wrapping_add(number))
}

fn even_opening(rules: Rules, plies: usize, rng: &mut Rng) -> Game {
    let mut best = (f32::MAX, Game::new(rules));
    for game in
        std::iter::repeat_with(|| Openings::random(rules, plies, rng)).flatten().take(CANDIDATES)
    {
        let glance = imbalance(game.position(), WORK[0]);
        let found = if glance > 2.0 * EVEN_ENOUGH {
            glance + 1.0
        } else {
            imbalance(game.position(), WORK[1])
        };
        if found <= EVEN_ENOUGH {
            return game;
        }
        if found < best.0 {
            best = (found, game);
        }
    }
    best.1
}

/// From 0 for an even position to a half for a won one.
fn imbalance(position: &Position, work: u64) -> f32 {
    match solve(position, Limits::new().work(work / 4)).value() {
        Some(Value::Draw) => 0.0,
        Some(Value::Win(_)) => 0.5,
        None => (estimate(position, Limits::new().work(work)).for_mark(Mark::X) - 0.5).abs(),
    }
}
