//! A nudge, and then the move. What is not proved, the coach calls probable.

use super::remarks::Point::{I, R};
use super::remarks::{BLOWS, Facts, GAINS};
use super::{Remark, Voice, wins_in};
use noughts::coach::ReasonKind::*;
use noughts::internal::{Advice, IdeaKind::*, Variant, game_winning_cells};
use noughts::{Cell, Mark, Position, Value};

const HOPELESS: f32 = 0.03;

pub const PLAY_HERE: &str = "play here";
pub const HOLD_OUT: &str = "hold out";
pub const NO_HINT: &str = "This is too deep for me to give a hint.";

impl Voice {
    /// If no move puts off the end, why not.
    pub fn no_way_out(self, position: &Position) -> Option<Remark> {
        let (mover, mut cells) = (position.to_move()?, Vec::new());
        let (fatal, why) = match self.rules.variant() {
            Variant::Plain => return None,
            Variant::Vanishing => {
                let block = position.next_to_vanish(mover)?;
                let (block, other) = (self.name(block), mover.other());
                (
                    LosesBlock,
                    format!(
                        "{mover}'s block at {block} is about to vanish, and {other} wins there"
                    ),
                )
            }
            Variant::Misere => (CompletesLine, format!("Every cell makes a line for {mover}")),
            Variant::Ultimate { .. } => {
                (AllowsWin, format!("Every cell lets {} win", mover.other()))
            }
        };
        for cell in position.legal_moves() {
            cells.extend(Facts::of(self, position, cell).cells(R(fatal))?);
        }
        Some(Remark { text: format!("{why}, so this game is lost."), cells })
    }

    /// Points towards a move without naming it.
    pub fn nudge(self, position: &Position, advice: &Advice) -> Remark {
        let mover = position.to_move().unwrap_or(Mark::X);
        let (other, facts) = (mover.other(), Facts::of(self, position, advice.cell));
        let is_winning = advice.value == Some(Value::Win(mover));
        let showing = |text, cells: &[_]| Remark { text, cells: cells.to_vec() };
        let dangers = game_winning_cells(position, other);
        let has = |point| facts.has(point);
        let text = match self.rules.variant() {
            _ if has(R(Win)) => format!("{mover} can win right now. Can you see where?"),
            _ if !dangers.is_empty() => {
                let text = format!(
                    "Careful! {other} is about to win the game, at {}. Keep {other} out of that board: a free move would let {other} in too.",
                    self.list(&dangers, "or")
                );
                return showing(text, &dangers);
            }
            _ if has(R(Block)) => format!("{other} is about to make a line."),
            _ if let Some(block) = facts.cells(R(OutlastsBlock)) => {
                let text = format!(
                    "{other}'s mark at {} is about to vanish. Can {mover} aim a line at it?",
                    self.list(block, "or")
                );
                return showing(text, block);
            }
            _ if let Some(block) = facts.cells(I(SavesBlock)).filter(|_| !is_winning) => {
                let text = format!(
                    "Careful! {mover}'s block at {} will soon vanish. Don't let {other} aim a line at it.",
                    self.list(block, "or")
                );
                return showing(text, block);
            }
            _ if has(R(Fork)) => format!("{mover} can make two threats at once."),
            _ if has(R(SetsTrap)) => {
                format!("Make {other} block, and two threats at once will follow.")
            }
            _ if let Some(row) = facts.cells(I(BlocksRow)) => {
                let marks = Vec::from_iter(
                    row.iter().copied().filter(|&cell| position.get(cell).is_some()),
                );
                return showing(
                    format!("{other} has an open {}. Stop it before it grows.", self.row_of(2)),
                    &marks,
                );
            }
            _ if has(R(LeavesNoSafeCell)) => format!("{mover} can leave {other} no safe cell."),
            _ if has(R(Forces)) && is_winning => {
                format!("Keep {other} busy with a threat to block.")
            }
            _ if has(R(StopsFork)) && !is_winning => {
                format!("{other} is getting ready to make two threats at once.")
            }
            _ if has(I(OpensTwoRows)) => {
                format!("{mover} can make two open {}s at once.", self.row_of(2))
            }
            _ if has(I(OpensRow)) => format!("{mover} can make an open {}.", self.row_of(2)),
            _ if has(I(Mirrors)) => format!("Try to mirror {other}: look across the centre."),
            _ if let Some(unsafe_cells) = facts.cells(I(StaysSafe)) => {
                return showing(
                    format!("Careful! {} would lose the game.", self.list(unsafe_cells, "or")),
                    unsafe_cells,
                );
            }
            _ if has(R(WinsBoard)) => format!("{mover} can win a small board."),
            _ if has(R(SavesBoard)) && !is_winning => {
                format!("{other} is about to win a small board.")
            }
            _ if let Some(gifts) = facts.cells(I(GivesNothing)) => {
                return showing(
                    format!("The lit cells would give {other} a board or a free move."),
                    gifts,
                );
            }
            Variant::Ultimate { .. } => format!("Think about where each cell sends {other}."),
            Variant::Misere => format!("Look for a cell that leaves {mover} plenty of safe ones."),
            Variant::Plain | Variant::Vanishing if is_winning => {
                format!("{mover} can force a win. Have a look at row {}.", advice.cell.row() + 1)
            }
            Variant::Plain | Variant::Vanishing => {
                format!("Have a look at row {}.", advice.cell.row() + 1)
            }
        };
        text.into()
    }

    fn trap(self, next: &Position, traps: &[Cell]) -> Remark {
        let (victim, safe) = (
            next.to_move().unwrap_or(Mark::X),
            Vec::from_iter(next.legal_moves().filter(|cell| !traps.contains(cell))),
        );
        let text = match safe.len() < traps.len() {
            true => format!(
                "It sets a trap: {victim} loses with any answer but {}.",
                self.list(&safe, "or")
            ),
            false => {
                format!("It sets a trap: {victim} loses by answering {}.", self.list(traps, "or"))
            }
        };
        Remark { text, cells: traps.to_vec() }
    }

    /// Recommends a move, and says why. `play_on` gives best play from a position, for a move whose
    /// point comes later.
    pub fn advice(
        self,
        position: &Position,
        advice: &Advice,
        play_on: impl Fn(&Position) -> Vec<Cell>,
    ) -> Remark {
        let (this, mover) = (self.name(advice.cell), position.to_move().unwrap_or(Mark::X));
        let (other, facts) = (mover.other(), Facts::of(self, position, advice.cell));
        let Ok(next) = position.after(advice.cell) else { return Remark::default() };
        let row = facts.cells(I(BlocksRow)).filter(|_| !facts.has(R(Win)) && !facts.has(R(Block)));
        let warning = row.map(|row| {
            let (marks, blocks) = self.marks_and_blocks(position, row);
            Remark {
                text: format!(
                    "{other} has {marks}. Block the open {} at {blocks}.",
                    self.row_of(2)
                ),
                cells: row.to_vec(),
            }
        });
        let seems_lost = advice.value.is_none() && advice.chance < HOPELESS;
        let opening = match (advice.value, advice.plies) {
            (Some(Value::Win(winner)), Some(_)) if winner == other => {
                format!("{other} can force a win, whatever {mover} does. {this} holds out longest.")
            }
            (Some(Value::Win(winner)), None) if winner == other => {
                format!(
                    "{other} can force a win, whatever {mover} does. {this} seems to hold out longest."
                )
            }
            _ if seems_lost => {
                format!("This game is probably lost. {this} seems to hold out longest.")
            }
            (None, _) if !advice.others_lose => format!("Probably {this} is best."),
            _ => format!("Play {this}."),
        };
        let merits =
            if warning.is_some() { facts.tell(&[BLOWS, GAINS], 1) } else { facts.merits(2) };
        let is_plain =
            warning.is_none() && facts.tell(&[&[R(Win), R(Block)], BLOWS, GAINS], 1).is_empty();
        let point = match advice.value {
            Some(Value::Draw) if is_plain && !advice.traps.is_empty() && !facts.has(I(Mirrors)) => {
                self.trap(&next, &advice.traps)
            }
            value if warning.is_none() && merits.is_empty() => {
                let gainer = if value == Some(Value::Win(other)) { other } else { mover };
                self.payoff(&next, &play_on(&next), gainer).unwrap_or_default()
            }
            _ => Remark::default(),
        };
        let merits =
            if point.is_empty() || !facts.has(I(TakesRoom)) { merits } else { Remark::default() };
        let sending = next.sent_to().filter(|_| !merits.text.contains(" sends "));
        let sending = sending.map(|board| format!("That sends {other} to the {board} board."));
        let outlook = match (advice.value, advice.plies) {
            (_, Some(1)) => String::new(),
            (Some(Value::Win(winner)), Some(3)) if winner == mover => {
                format!("Whatever {other} does then, {mover} wins on the next move.")
            }
            (Some(Value::Win(winner)), plies) if winner == mover => {
                format!("That way {}.", wins_in(winner, mover, plies, None))
            }
            (Some(Value::Draw), _) if advice.others_lose => {
                "Every other cell loses. This one keeps the draw.".into()
            }
            (Some(Value::Draw), _) => "With best play it is a draw.".into(),
            _ if advice.others_lose && !seems_lost => "Every other cell loses.".into(),
            _ => String::new(),
        };
        let reasons = self
            .as_pronoun("It", advice.cell, merits)
            .then(sending.unwrap_or_default())
            .then(point);
        warning.unwrap_or_default().then(opening).then(reasons).then(outlook)
    }
}
