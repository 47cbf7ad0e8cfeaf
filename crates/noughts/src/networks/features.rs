//! What Ultimate's network sees of a position: a few dozen facts, out of [`FEATURES`].
//!
//! "Mine" is the side that has just moved. Each small board has 64 facts, a bit each:
//!
//! | Bits | Fact |
//! |---|---|
//! | 0 to 17 | My marks, and theirs |
//! | 18 to 35 | The free cells that would win the board for me, and for them |
//! | 36 to 60 | How near each of us is to winning it: one of five by five |
//! | 61 to 63 | It is closed: mine, theirs or drawn |

use crate::bits::Bits;
use crate::boards::ultimate::{Bitboard, completing, size};
use crate::rules::small_board::{FULL, LINES};

const PER_BOARD: usize = 64;
const CELL_FACTS: usize = 36;
const CLOSED: usize = 61;
/// Four for each open board: whether it would complete my line of boards, whether it lies on no line that
/// I could still make, and the same for them.
const STANDING: usize = 9 * PER_BOARD;
/// Four for each board that play may be sent to: whether either side could win it at once.
const SENT_TO: usize = STANDING + 9 * 4;
const SENT_ANYWHERE: usize = SENT_TO + 9 * 4;
/// What the side to move has to choose from.
const CHOICES: usize = SENT_ANYWHERE + 1;
/// One for each rule for a tie.
const RULE: usize = CHOICES + 2 * 4 * 4 * 4;
/// The number of facts that the network knows.
pub const FEATURES: usize = RULE + 2;
/// A bit for each fact that holds.
pub(super) type Facts = [u64; FEATURES.div_ceil(64)];
/// The ways to turn or mirror the board.
pub const SYMMETRIES: usize = 8;

/// For each pattern, a bit for each line that it touches.
static TOUCHED: [u8; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 512 * 8 {
        let (pattern, line) = (index / 8, index % 8);
        table[pattern] |= ((pattern as u16 & LINES[line] != 0) as u8) << line;
        index += 1;
    }
    table
};

/// Each pattern with its bits four apart.
static SPREAD: [u64; 512] = {
    let (mut table, mut pattern) = ([0; 512], 1);
    while pattern < 512 {
        table[pattern] = table[pattern / 2] << 4 | pattern as u64 & 1;
        pattern += 1;
    }
    table
};

/// From 0, where every line is blocked, to 4, where there are two winning cells.
#[inline(always)]
fn nearness(mine: u16, other: u16, winning: u16) -> usize {
    let open = !TOUCHED[usize::from(other & FULL)];
    let begun = open & TOUCHED[usize::from(mine & FULL)];
    let quiet = usize::from(open != 0) + usize::from(size(begun.into()) > 1);
    if winning == 0 { quiet } else { 3 + usize::from(winning.has_two()) }
}

#[inline(always)]
fn of_small_board(position: &Bitboard, me: usize, board: usize) -> u64 {
    if position.free[board] == 0 {
        let is_won = |side: usize| usize::from(position.won[side] >> board & 1);
        return 1 << (CLOSED + 2 - 2 * is_won(me) - is_won(me ^ 1));
    }
    let (mine, theirs) = (position.marks[me][board], position.marks[me ^ 1][board]);
    let (my_wins, their_wins) =
        (completing(mine) & position.free[board], completing(theirs) & position.free[board]);
    let race = 5 * nearness(mine, theirs, my_wins) + nearness(theirs, mine, their_wins);
    u64::from(mine)
        | u64::from(theirs) << 9
        | u64::from(my_wins) << 18
        | u64::from(their_wins) << 27
        | 1 << (CELL_FACTS + race)
}

/// Where the side to move has been sent.
#[inline(always)]
fn of_target(position: &Bitboard) -> usize {
    position.sent_to().map_or(SENT_ANYWHERE, |board| {
        let can_take = |side| usize::from(position.taking(side, board) != 0);
        SENT_TO + 4 * board + 2 * can_take(position.side()) + can_take(position.side() ^ 1)
    })
}

/// How many places the side to move has that give nothing away, how many that do not lose at once,
/// and the cheapest way in which it can take a board.
#[inline(always)]
fn of_choices(position: &Bitboard) -> usize {
    let (mover, closed) = (position.side(), FULL & !position.open);
    let gifts = position.boards_at_hand(mover ^ 1);
    let deciding = gifts & completing(position.won[mover ^ 1]);
    let (harmless, bearable) =
        (!(gifts | closed), if deciding == 0 { FULL } else { !(deciding | closed) });
    let (mut places, mut taking) = (0, 0);
    for board in position.playable_boards().members() {
        places |= position.free[board];
        taking |= position.taking(mover, board);
    }
    let few = |kind: u16| usize::from(size(places & kind).min(3));
    let price: usize =
        [FULL, bearable, harmless].map(|kind| usize::from(taking & kind != 0)).iter().sum();
    CHOICES
        + 64 * usize::from(position.sent_to().is_none())
        + 16 * few(harmless)
        + 4 * few(bearable)
        + price
}

/// The boards that lie on a line which `side` could still make.
#[inline(always)]
fn useful_boards(position: &Bitboard, side: usize) -> u16 {
    let blocked = FULL & !(position.open | position.won[side]);
    LINES.iter().fold(0, |useful, line| if line & blocked == 0 { useful | line } else { useful })
}

#[inline(always)]
pub(crate) fn facts(position: &Bitboard) -> Facts {
    let (me, mut facts) = (position.side() ^ 1, Facts::default());
    for (board, of_board) in facts[..9].iter_mut().enumerate() {
        *of_board = of_small_board(position, me, board);
    }
    let standing = |side: usize| {
        let spread = |boards: u16| SPREAD[usize::from(boards & position.open & FULL)];
        spread(completing(position.won[side])) | spread(!useful_boards(position, side)) << 1
    };
    facts[STANDING / 64] = standing(me) | standing(me ^ 1) << 2;
    for fact in
        [of_target(position), of_choices(position), RULE + usize::from(position.by_majority)]
    {
        facts[fact / 64] |= 1 << (fact % 64);
    }
    facts
}

fn turned_place(place: usize, symmetry: usize) -> usize {
    let flip = |index: usize, bit: usize| if symmetry & bit == 0 { index } else { 2 - index };
    let (row, column) = (flip(place / 3, 1), flip(place % 3, 2));
    if symmetry & 4 == 0 { 3 * row + column } else { 3 * column + row }
}

/// The same fact, on a board that has been turned or mirrored.
pub fn turned(feature: usize, symmetry: usize) -> usize {
    let turn = |place| turned_place(place, symmetry);
    match (feature, feature % PER_BOARD) {
        (SENT_ANYWHERE.., _) => feature,
        (SENT_TO.., _) => SENT_TO + 4 * turn((feature - SENT_TO) / 4) + feature % 4,
        (STANDING.., _) => STANDING + 4 * turn((feature - STANDING) / 4) + feature % 4,
        (_, bit @ CELL_FACTS..) => turn(feature / PER_BOARD) * PER_BOARD + bit,
        (_, bit) => turn(feature / PER_BOARD) * PER_BOARD + bit / 9 * 9 + turn(bit % 9),
    }
}

/// Likewise for a move, by its index.
pub fn turned_move(index: usize, symmetry: usize) -> usize {
    9 * turned_place(index / 9, symmetry) + turned_place(index % 9, symmetry)
}
