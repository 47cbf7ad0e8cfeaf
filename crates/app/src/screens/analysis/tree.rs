//! A game's tree, and the line of it that is being followed.

use crate::screens::board;
use crate::view::Move;
use noughts::{Cell, Game};

const IS_LEGAL: &str = "these moves have been played";

#[derive(Clone)]
pub(super) struct Tree {
    whole: Game,
    /// One line of it, to its end. The moves that are played are on the board.
    followed: Game,
}

impl Tree {
    pub fn new(mut whole: Game) -> Tree {
        let shown = whole.moves().len();
        whole.go_to(usize::MAX);
        let mut tree = Tree { followed: board::first_moves(&whole, 0), whole };
        tree.follow(&[], shown);
        tree
    }

    pub fn whole(&self) -> &Game {
        &self.whole
    }

    pub fn followed(&self) -> &Game {
        &self.followed
    }

    /// Follows as much of a line as the tree has, and goes on from there by the main line where it can.
    pub fn follow(&mut self, wanted: &[Cell], shown: usize) {
        let mut line = Vec::new();
        loop {
            let tried = self.whole.moves_after(&line);
            let guides = [wanted, self.whole.main_line()].into_iter();
            let guided = guides.filter_map(|guide| guide.strip_prefix(&line[..])?.first());
            let Some(&next) = guided.chain(&tried).find(|cell| tried.contains(cell)) else { break };
            line.push(next);
        }
        self.followed = Game::from_position(self.whole.start().clone());
        self.followed.set_main_line(&line).expect(IS_LEGAL);
        self.followed.go_to(shown);
    }

    pub fn go_to(&mut self, moves: usize) {
        self.followed.go_to(moves);
    }

    pub fn branch(&mut self, moves: usize, cell: Cell) {
        let line =
            Vec::from_iter(self.followed.main_line().iter().copied().take(moves).chain([cell]));
        self.follow(&line, line.len());
    }

    /// A legal move. After the main line's last it becomes the next, unless a side gave up there.
    pub fn play(&mut self, cell: Cell) {
        let line = [self.followed.moves(), &[cell]].concat();
        match self.followed.moves() == self.whole.main_line() && self.whole.outcome().is_none() {
            _ if self.followed.main_line().starts_with(&line) => return self.go_to(line.len()),
            true => self.whole.set_main_line(&line).expect(IS_LEGAL),
            false => self.whole.add_line(&line).expect(IS_LEGAL),
        }
        self.follow(&line, line.len());
    }

    pub fn is_on_main_line(&self) -> bool {
        self.whole.main_line().starts_with(self.followed.moves())
    }

    pub fn promote(&mut self) {
        self.whole.set_main_line(self.followed.main_line()).expect(IS_LEGAL);
    }

    /// The move on show goes, with all that follows it. Another line may then become the main one.
    pub fn delete(&mut self) {
        let (line, was_main) = (self.followed.moves().to_vec(), self.is_on_main_line());
        self.whole.remove_line(&line);
        self.follow(&line, line.len().saturating_sub(1));
        if was_main && !line.is_empty() {
            self.promote();
        }
    }

    pub fn comment(&self) -> String {
        self.whole.comment(self.followed.moves())
    }

    pub fn set_comment(&mut self, comment: &str) {
        self.whole.set_comment(self.followed.moves(), comment).expect(IS_LEGAL);
    }

    /// Those of the line that is followed, each with its rivals.
    pub fn moves(&self) -> Vec<Move> {
        let line = self.followed.main_line();
        let with_notes = |(before, listed): (usize, Move)| {
            let mut others = self.whole.moves_after(&line[..before]);
            others.retain(|&cell| cell != listed.cell);
            Move { others, has_comment: !self.whole.comment(&line[..=before]).is_empty(), ..listed }
        };
        board::moves(&self.followed).into_iter().enumerate().map(with_notes).collect()
    }
}
