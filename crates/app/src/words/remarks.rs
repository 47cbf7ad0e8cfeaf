//! Of all that is true of a move, the one or two things that are worth saying.

use super::Voice;
use noughts::coach::{Reason, ReasonKind, ReasonKind::*, reasons};
use noughts::internal::{Idea, IdeaKind, IdeaKind::*, ideas};
use noughts::{Cell, Position};
use serde::{Deserialize, Serialize};

/// Some sentences, and the cells that they speak of.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    pub text: String,
    pub cells: Vec<Cell>,
}

impl Remark {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    pub(crate) fn then(mut self, more: impl Into<Remark>) -> Remark {
        let more = more.into();
        self.text = format!("{} {}", self.text, more.text).trim().into();
        self.cells.extend(more.cells);
        self
    }
}

impl From<String> for Remark {
    fn from(text: String) -> Remark {
        Remark { text, cells: Vec::new() }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Point {
    R(ReasonKind),
    I(IdeaKind),
}
use Point::{I, R};

/// Each list has the most telling first.
pub(super) const BLOWS: &[Point] = &[
    R(Fork),
    R(SetsTrap),
    R(OutlastsBlock),
    R(LeavesNoSafeCell),
    I(OpensTwoRows),
    I(LinesUpBoards),
    I(Corners),
];
pub(super) const GAINS: &[Point] =
    &[I(DelaysFork), R(Forces), I(OpensRow), R(WinsBoard), I(BreaksUpBoards), I(Crowds)];
pub(super) const CARE: &[Point] = &[
    R(StopsFork),
    I(SavesBlock),
    I(TakesCentre),
    I(Mirrors),
    I(StaysSafe),
    R(SavesBoard),
    I(ThreatensBoard),
];
/// These lose by force.
pub(super) const BLUNDERS: &[Point] = &[
    R(CompletesLine),
    R(LosesBlock),
    R(AllowsWin),
    I(IgnoresRow),
    R(AllowsFork),
    R(AllowsTrap),
    R(AllowsBind),
    R(AllowsNoSafeCell),
    R(AllowsOutlasting),
];
pub(super) const MISSES: &[Point] =
    &[R(MissesWin), R(MissesFork), R(MissesTrap), R(MissesNoSafeCell), R(MissesOutlasting)];
/// What a move does not do, though it seems to.
pub(super) const OVERSIGHTS: &[Point] = &[I(ForgetsOwnMark), I(BlocksNothing)];
pub(super) const COSTS: &[Point] = &[R(GivesBoard), R(GivesFreeMove), I(Relieves)];
/// Where the first of a pair is said, the second is no news.
const IMPLIED: [(Point, Point); 11] = [
    (R(OutlastsBlock), I(SavesBlock)),
    (R(SetsTrap), R(Forces)),
    (R(SetsTrap), I(DelaysFork)),
    (R(SetsTrap), I(OpensRow)),
    (R(Fork), I(OpensRow)),
    (I(BlocksRow), R(StopsFork)),
    (I(DelaysFork), R(StopsFork)),
    (I(DelaysFork), R(Forces)),
    (I(LinesUpBoards), R(WinsBoard)),
    (R(WinsBoard), R(SavesBoard)),
    (I(GivesNothing), I(SendsSafely)),
];

/// All that is true of one move.
pub(super) struct Facts<'a> {
    voice: Voice,
    position: &'a Position,
    cell: Cell,
    reasons: Vec<Reason>,
    ideas: Vec<Idea>,
}

impl<'a> Facts<'a> {
    pub fn of(voice: Voice, position: &'a Position, cell: Cell) -> Facts<'a> {
        Facts {
            voice,
            position,
            cell,
            reasons: reasons(position, cell),
            ideas: ideas(position, cell),
        }
    }

    /// What is as true of another move cannot be why one of them is better.
    pub fn unlike(mut self, other: &Facts) -> Facts<'a> {
        self.reasons.retain(|reason| !other.has(R(reason.kind())));
        let is_own = |idea: &Idea| match (idea.kind, other.idea(idea.kind)) {
            (TakesRoom, _) => false,
            (Builds | Hinders, theirs) => theirs != Some(idea),
            (_, theirs) => theirs.is_none(),
        };
        self.ideas.retain(is_own);
        self
    }

    fn reason(&self, kind: ReasonKind) -> Option<&Reason> {
        self.reasons.iter().find(|reason| reason.kind() == kind)
    }

    fn idea(&self, kind: IdeaKind) -> Option<&Idea> {
        self.ideas.iter().find(|idea| idea.kind == kind)
    }

    pub fn cells(&self, point: Point) -> Option<&[Cell]> {
        match point {
            R(kind) => Some(self.reason(kind)?.cells()),
            I(kind) => Some(&self.idea(kind)?.cells),
        }
    }

    pub fn has(&self, point: Point) -> bool {
        self.cells(point).is_some()
    }

    fn say(&self, point: Point) -> Option<Remark> {
        let (voice, mover) = (self.voice, self.position.to_move()?);
        let text = match point {
            R(kind) => voice.reason(mover, self.cell, self.reason(kind)?, &self.reasons),
            I(kind) => voice.idea(self.position, self.cell, self.idea(kind)?),
        };
        Some(Remark { text, cells: self.cells(point)?.to_vec() })
    }

    /// The first few of these points that hold.
    pub fn tell(&self, points: &[&[Point]], most: usize) -> Remark {
        let wanted = points.concat();
        let is_said = |point: Point| wanted.contains(&point) && self.has(point);
        let is_news = |point: &&Point| {
            !IMPLIED.iter().any(|&(by, implied)| implied == **point && is_said(by))
        };
        let told = wanted.iter().filter(is_news).filter_map(|&point| self.say(point)).take(most);
        let Remark { text, cells } = told.fold(Remark::default(), Remark::then);
        Remark {
            text: text.replacen(&format!(". {} ", self.voice.name(self.cell)), ". It also ", 1),
            cells,
        }
    }

    /// Its quiet merits are told only if it has no others.
    pub fn merits(&self, most: usize) -> Remark {
        let size = |kind| self.cells(I(kind)).map_or(0, <[Cell]>::len);
        // A move that spoils more than it builds is a defence first.
        let lines = if size(Hinders) > size(Builds) {
            [I(Hinders), I(Builds)]
        } else {
            [I(Builds), I(Hinders)]
        };
        let tiers: [&[&[Point]]; 4] = [
            &[&[R(Win)]],
            &[&[R(Block), I(BlocksRow)], BLOWS, GAINS, CARE],
            &[&[I(KeepsApart), I(GivesNothing), I(SendsSafely)], &lines],
            &[&[I(TakesRoom)]],
        ];
        tiers
            .into_iter()
            .map(|tier| self.tell(tier, most))
            .find(|told| !told.is_empty())
            .unwrap_or_default()
    }
}

impl Voice {
    pub fn merits(self, position: &Position, cell: Cell) -> Remark {
        Facts::of(self, position, cell).merits(2)
    }

    pub fn faults(self, position: &Position, cell: Cell) -> Remark {
        Facts::of(self, position, cell)
            .tell(&[&[R(MissesWin)], BLUNDERS, MISSES, COSTS, OVERSIGHTS, &[R(SpoilsCell)]], 1)
    }

    /// For a cell that has just been named: "It blocks", or "That blocks".
    pub(super) fn as_pronoun(self, pronoun: &str, cell: Cell, remark: Remark) -> Remark {
        let rest = remark.text.strip_prefix(&format!("{} ", self.name(cell)));
        Remark {
            text: rest.map(|rest| format!("{pronoun} {rest}")).unwrap_or(remark.text),
            ..remark
        }
    }
}
