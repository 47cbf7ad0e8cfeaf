//! What the coach asserts, before any word is chosen. Each claim becomes one sentence, and the tests play
//! each kind out on a plain board.

use crate::{Cell, Mark};

/// What the coach has to say of one move, from the position before it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Remark {
    pub mover: Mark,
    /// The move. A nudge points towards it, and does not name it.
    pub cell: Cell,
    /// At most two.
    pub claims: Vec<Claim>,
}

/// What an attacking move achieves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Blow {
    /// It ends the game, in line with these marks.
    Wins { marks: Vec<Cell> },
    /// It threatens to win in each of these cells. In gomoku, the two ends of one row are an open four.
    Forks { threats: Vec<Cell>, is_one_row: bool },
    /// It forces a block, and then there is a fork.
    SetsTrap { block: Cell, fork: Cell },
    /// It threatens nothing, but every reply allows a fork.
    Binds,
    /// With these marks it makes an [open row](Danger::OpenRow), or two in different directions.
    OpensRows { marks: Vec<Cell>, is_double: bool },
    /// It wins by force, and each move on the way threatens a line or a fork.
    Attacks,
    /// Each of these replies loses at once, and there is no other.
    LeavesNoSafeCell { replies: Vec<Cell> },
    /// In misère, it leaves the opponent these safe cells, which are too few for the marks still to be played.
    Outnumbers { safe: Vec<Cell>, marks_left: usize },
    /// In `vanishing`, it wins in the cell of a block that must go first.
    Outlasts { block: Cell },
    /// In Ultimate, it wins a small board, in line with these marks.
    WinsBoard { marks: Vec<Cell> },
    /// In Ultimate, every reply is a [gift](Claim::Gifts).
    LeavesOnlyGifts { replies: Vec<Cell> },
}

/// What the opponent is ready to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Danger {
    /// To win, in line with these marks.
    Threat { marks: Vec<Cell>, at: Cell },
    /// To make a row that is a mark short at both ends, unless one of its blocks is played. In gomoku it
    /// is an open three.
    OpenRow { marks: Vec<Cell>, blocks: Vec<Cell> },
    /// To fork in any of these cells.
    Fork { at: Vec<Cell> },
    /// In `vanishing`, to outlast this block, if the mover is careless.
    VanishingBlock { block: Cell },
    /// In Ultimate, to win a small board, in line with these marks.
    BoardThreat { marks: Vec<Cell>, at: Cell },
}

/// How a move fails to meet a danger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Neglect {
    Elsewhere,
    /// It is in line with the open row, but a cell beyond its blocks.
    TooFarOut,
    /// It opens a row of its own.
    TooSlow,
}

/// What a line of best play comes to, for the side that is behind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Ending {
    /// In misère, it runs out of safe cells, and must make this line or another.
    RunsOut { line: Vec<Cell> },
    /// In `vanishing`, its block in this cell goes, and the other side wins there.
    BlockVanishes { block: Cell },
    /// In Ultimate, the other side wins a small board in this cell.
    LosesBoard { at: Cell },
}

/// Roughly where a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Whereabouts {
    /// In its row of the board.
    Row,
    /// At most two cells from this mark.
    Near { mark: Mark, at: Cell },
    /// In Ultimate, in its small board.
    Board,
    /// In Ultimate, in its row of the small board that is in play.
    RowOfBoard,
}

/// One thing that is true of a [`Remark`]'s move. Those that start with `Seems`, and the chances, are guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Claim {
    // What it does.
    IsPlayed,
    Strikes(Blow),
    Guards(Danger),
    /// Every reply but this block loses at once.
    Forces {
        block: Cell,
    },
    /// The opponent was ready to fork in these cells, but must block in another.
    Deflects {
        block: Cell,
        forks: Vec<Cell>,
    },
    /// In misère, it answers the mark opposite; a side that keeps that up never makes a line first.
    Mirrors {
        opposite: Cell,
    },
    /// In misère, it takes the centre, from which to mirror.
    TakesCentre,
    /// In misère, it leaves the opponent only these safe cells.
    Leaves {
        safe: Vec<Cell>,
    },
    /// In Ultimate, it is no gift, as these moves are.
    GivesNothing {
        gifts: Vec<Cell>,
    },
    /// In Ultimate, it gets ready to win its small board here.
    ThreatensBoard {
        at: Vec<Cell>,
    },
    /// Each of these replies loses.
    Tempts {
        replies: Vec<Cell>,
    },

    // Why it is wrong.
    /// In misère, it loses in line with these marks.
    MakesLine {
        marks: Vec<Cell>,
    },
    Ignores(Danger, Neglect),
    /// It blocks this open row, but then the reply wins by force.
    BlocksBadly {
        marks: Vec<Cell>,
        reply: Cell,
    },
    /// It attacks, but this play starts with a block, and ends in an open row that has the block in it.
    ForcesUsefulBlock {
        play: Vec<Cell>,
    },
    /// It attacks, and after this block it has no threat and no open row left.
    IsParried {
        block: Cell,
    },
    /// With these marks, the reply is a move from an open row in two directions.
    AllowsCrossing {
        reply: Cell,
        marks: Vec<Cell>,
    },
    /// In Ultimate it sends the opponent to the reply's board, or gives a free move.
    Allows {
        reply: Cell,
        blow: Blow,
        is_free_move: bool,
    },
    /// In Ultimate, it sends the opponent where this reply wins by force.
    SendsToLoss {
        reply: Cell,
        is_free_move: bool,
    },
    /// In Ultimate, it sends the opponent where this reply blocks the mover's line, or else makes two in one.
    SendsToGain {
        reply: Cell,
        blocks: bool,
    },
    /// In Ultimate, it sends the opponent where this reply takes the middle of the board.
    SendsToMiddle {
        reply: Cell,
    },
    /// In Ultimate, it sends the opponent where this reply sends the mover to that very board.
    SendsToStay {
        reply: Cell,
    },
    /// In Ultimate, the opponent may play in any board, and this is best.
    GivesFreeMove {
        reply: Cell,
    },
    /// This cell seems best for both sides.
    SeemsToLeaveKeyCell {
        reply: Cell,
    },
    Misses {
        better: Cell,
        blow: Blow,
    },
    /// In `vanishing`, it takes away this block, and the opponent wins there.
    LosesBlock {
        block: Cell,
    },
    /// In `vanishing`, it would make a line, but for the mark that it takes away.
    ForgetsOwnMark {
        oldest: Cell,
    },
    /// In `vanishing`, it blocks a line that needed the opponent's oldest mark.
    BlocksNothing {
        oldest: Cell,
    },
    /// In misère, another move would have started or kept up the mirror.
    BreaksMirror {
        is_first_move: bool,
    },
    /// This play follows it. `loser` is the side that is then behind.
    LeadsTo {
        play: Vec<Cell>,
        loser: Mark,
        ending: Ending,
    },

    // What it is worth.
    /// In so many moves of the mover's, this one included, if that is known.
    Wins {
        moves: Option<usize>,
    },
    Draws,
    Loses,
    OthersLose,
    /// Every move loses, and none later than this one.
    HoldsOut,
    /// Every move loses.
    SeemsToHoldOut,
    /// The mover's chance, in percent.
    SeemsBest {
        chance: u8,
    },
    SeemsSound,
    /// Another move wins, and this one draws.
    LetsWinSlip,
    WasLost,
    ChanceFalls {
        from: u8,
        to: u8,
    },
    /// After this reply the mover cannot win in so many more moves.
    IsTooSlow {
        reply: Cell,
        moves: usize,
    },
    /// It does not end the game, as another move would.
    DoesNotWinNow,
    IsNotTheAnswer,
    /// It wins, and this reply holds out longest.
    IsAnswered {
        defence: Cell,
    },
    /// This play may follow it.
    SeemsToGoOn {
        play: Vec<Cell>,
    },

    // What to play in its place.
    /// Each of these wins, or else draws, which is more than it does.
    Better {
        cells: Vec<Cell>,
        wins: bool,
    },
    SeemsBetter {
        cell: Cell,
    },
    LastsLonger {
        cell: Cell,
    },
    /// Each of these meets the danger that it ignores.
    BlockAt {
        danger: Danger,
        cells: Vec<Cell>,
    },

    // Nudges.
    CanStrike(Blow),
    Faces(Danger),
    /// A threat wins by force.
    CanForceWin,
    CanMirror,
    /// These moves lose at once, and the others do not.
    Unsafe {
        cells: Vec<Cell>,
    },
    /// In Ultimate, these moves give the opponent a free move, or a small board to win at once.
    Gifts {
        cells: Vec<Cell>,
    },
    Lies(Whereabouts),
    /// Every move loses at once, in line with or by a move in these cells.
    NoWayOut {
        cells: Vec<Cell>,
    },
}

impl Remark {
    /// The cells that the board should light.
    pub fn cells(&self) -> Vec<Cell> {
        self.claims.iter().flat_map(Claim::cells).collect()
    }
}

impl Claim {
    fn cells(&self) -> Vec<Cell> {
        use Claim::*;
        match self {
            Strikes(blow) => blow.cells(),
            ForcesUsefulBlock { play } => play[..1].into(),
            Allows { reply: first, blow, .. } | Misses { better: first, blow } => {
                [vec![*first], blow.cells()].concat()
            }
            Guards(danger) | Ignores(danger, _) | Faces(danger) => danger.cells(),
            AllowsCrossing { reply: cell, marks: cells }
            | Deflects { block: cell, forks: cells }
            | BlocksBadly { marks: cells, reply: cell } => [cells.as_slice(), &[*cell]].concat(),
            Forces { block: cell }
            | IsParried { block: cell }
            | Mirrors { opposite: cell }
            | SendsToLoss { reply: cell, .. }
            | SendsToGain { reply: cell, .. }
            | SendsToMiddle { reply: cell }
            | SendsToStay { reply: cell }
            | GivesFreeMove { reply: cell }
            | SeemsToLeaveKeyCell { reply: cell }
            | LosesBlock { block: cell }
            | ForgetsOwnMark { oldest: cell }
            | BlocksNothing { oldest: cell }
            | CanStrike(Blow::Outlasts { block: cell })
            | Lies(Whereabouts::Near { at: cell, .. })
            | LeadsTo { ending: Ending::BlockVanishes { block: cell }, .. }
            | LeadsTo { ending: Ending::LosesBoard { at: cell }, .. } => vec![*cell],
            Leaves { safe: cells }
            | GivesNothing { gifts: cells }
            | ThreatensBoard { at: cells }
            | Tempts { replies: cells }
            | MakesLine { marks: cells }
            | Unsafe { cells }
            | Gifts { cells }
            | NoWayOut { cells }
            | CanStrike(Blow::OpensRows { marks: cells, .. })
            | LeadsTo { ending: Ending::RunsOut { line: cells }, .. } => cells.clone(),
            _ => Vec::new(),
        }
    }
}

impl Blow {
    fn cells(&self) -> Vec<Cell> {
        match self {
            Blow::Wins { marks: cells }
            | Blow::Forks { threats: cells, .. }
            | Blow::OpensRows { marks: cells, .. }
            | Blow::LeavesNoSafeCell { replies: cells }
            | Blow::Outnumbers { safe: cells, .. }
            | Blow::WinsBoard { marks: cells }
            | Blow::LeavesOnlyGifts { replies: cells } => cells.clone(),
            &Blow::SetsTrap { block, fork } => vec![block, fork],
            &Blow::Outlasts { block } => vec![block],
            Blow::Binds | Blow::Attacks => Vec::new(),
        }
    }
}

impl Danger {
    fn cells(&self) -> Vec<Cell> {
        match self {
            Danger::Threat { marks: cells, .. }
            | Danger::OpenRow { marks: cells, .. }
            | Danger::Fork { at: cells }
            | Danger::BoardThreat { marks: cells, .. } => cells.clone(),
            &Danger::VanishingBlock { block } => vec![block],
        }
    }
}
