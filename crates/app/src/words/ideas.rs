//! A move's ideas as sentences.

use super::voice::board_of;
use super::{Voice, counted};
use noughts::internal::{Idea, IdeaKind::*};
use noughts::{Cell, Line, Mark, Position, SmallBoard};

impl Voice {
    pub(super) fn idea(self, position: &Position, cell: Cell, idea: &Idea) -> String {
        let mover = position.to_move().unwrap_or(Mark::X);
        let (this, other, cells) = (self.name(cell), mover.other(), idea.cells.as_slice());
        let (each, any) = (self.list(cells, "and"), self.list(cells, "or"));
        let (marks, blocks) = self.marks_and_blocks(position, cells);
        let (three, four, home) = (self.row_of(2), self.row_of(1), board_of(cell));
        let boards = |joint| Vec::from_iter(cells.iter().map(|&cell| board_of(cell))).join(joint);
        match idea.kind {
            OpensRow => {
                format!("{this} makes an open {three} with {each}, which {other} must stop.")
            }
            OpensTwoRows => format!("{this} makes two open {three}s at once, with {each}."),
            BlocksRow => format!("{this} blocks {other}'s open {three} ({marks})."),
            IgnoresRow => format!(
                "{this} ignores {other}'s open {three} ({marks}). Unless it is blocked at {blocks}, it becomes an open {four}, which nothing can stop."
            ),
            DelaysFork => {
                let does = if self.rules.line_length() > 3 { "puts off" } else { "stops" };
                let wins = |other: &Cell| {
                    position.after(cell).is_ok_and(|next| next.completes_line(mover, *other))
                };
                let threat = self.list(&Vec::from_iter(position.legal_moves().filter(wins)), "or");
                format!(
                    "{this} threatens to win at {threat}. The threat is what {does} {other}'s fork at {any}: {other} must block, and has no time for it."
                )
            }
            Builds => {
                format!("{this} joins {mover}'s {each}, where there is still room for a line.")
            }
            TakesRoom => {
                let is_free = |line: &Line| {
                    line.contains(cell) && line.cells().all(|spot| position.get(spot).is_none())
                };
                format!(
                    "{this} lies on {} that {mover} could still make.",
                    counted(self.rules.lines().filter(is_free).count(), "line")
                )
            }
            SendsSafely => {
                let board = SmallBoard::of(cells[0]).into_iter().flat_map(SmallBoard::cells);
                let lack = if board.map(|spot| position.get(spot)).any(|held| held == Some(other)) {
                    "cannot win yet"
                } else {
                    "has no mark yet"
                };
                format!(
                    "{this} sends {other} to the {} board, where {other} {lack}.",
                    board_of(cells[0])
                )
            }
            Hinders => format!("{this} gets in the way of {other}'s {each}."),
            StaysSafe if self.rules.variant().line_loses() => {
                format!("{this} avoids {each}, which would make a line for {mover}.")
            }
            StaysSafe => format!("{this} avoids {each}, which would let {other} win the game."),
            TakesCentre => format!(
                "{this} takes the centre. From there {mover} can mirror {other}: always answer in the cell opposite, as {} is to {}. Then {mover} is never the first to make a line.",
                self.name(cells[1]),
                self.name(cells[0])
            ),
            Mirrors => format!(
                "{this} mirrors {other}'s {each}. By always playing the cell opposite, {mover} is never the first to make a line."
            ),
            Crowds => format!("{this} takes one of {other}'s safe cells, and leaves only {each}."),
            Relieves => format!(
                "{this} fills a cell that {other} could not play, as it made a line with {each}. It was a trap worth keeping."
            ),
            KeepsApart => format!("{this} can never make a line with {mover}'s {any}."),
            LinesUpBoards => format!(
                "{this} wins the {home} board, which matters: {mover} then needs only the {} board for three in a row.",
                boards(" or the ")
            ),
            BreaksUpBoards => format!(
                "{this} takes away the board that {other} needed for a line with the {} boards.",
                boards(" and ")
            ),
            ThreatensBoard => format!("{this} gets ready to win the {home} board at {any}."),
            Corners
                if position
                    .after(cell)
                    .is_ok_and(|next| next.legal_moves().count() == cells.len()) =>
            {
                format!("{this} leaves {other} no safe cell: whatever {other} plays, {mover} wins.")
            }
            Corners => {
                format!("{this} makes {each} unsafe for {other}: {mover} would then win the game.")
            }
            GivesNothing => {
                format!("{this} gives {other} no board and no free move, unlike {each}.")
            }
            ForgetsOwnMark => {
                format!(
                    "{this} makes no line, as {mover}'s mark at {each} vanishes with this move."
                )
            }
            BlocksNothing => {
                format!("{this} blocks no threat, as {other}'s mark at {each} is about to vanish.")
            }
            SavesBlock => format!(
                "{this} keeps {other} from aiming at {each}, where {mover}'s block will soon vanish."
            ),
        }
    }

    /// An open row's cells, as two lists.
    pub(super) fn marks_and_blocks(self, position: &Position, cells: &[Cell]) -> (String, String) {
        let (marks, blocks): (Vec<Cell>, Vec<Cell>) =
            cells.iter().partition(|&&cell| position.get(cell).is_some());
        (self.list(&marks, "and"), self.list(&blocks, "or"))
    }
}
