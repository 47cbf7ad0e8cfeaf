use super::{TAG, VERSION};
use crate::rules::game::tree::Node;
use crate::{Cell, Game, Mark, Position};
use std::fmt;

const MOVES_PER_LINE: usize = 16;

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "noughts {VERSION}")?;
        self.comments.0.iter().try_for_each(|comment| writeln!(f, "# {comment}"))?;
        writeln!(f, "game: {}", self.rules())?;
        if *self.start() != Position::new(self.rules()) {
            writeln!(f, "start: {}", self.start())?;
        }
        for (key, mark) in [("x", Mark::X), ("o", Mark::O)] {
            self.name(mark).iter().try_for_each(|name| writeln!(f, "{key}: {name}"))?;
        }
        self.tags.iter().try_for_each(|(name, value)| writeln!(f, "{TAG} {name}: {value}"))?;
        writeln!(f, "{}", self.lists().text)?;
        self.concession.iter().try_for_each(|outcome| writeln!(f, "outcome: {outcome}"))
    }
}

impl Game {
    fn lists(&self) -> Lists {
        let (mut lists, mut node) = (Lists::default(), &self.tree);
        lists.begin("moves:");
        lists.comment_on(node);
        for (number, &cell) in self.main_line().iter().enumerate() {
            if number == self.moves().len() {
                lists.begin("\nundone:");
            }
            node = lists.choice(node, cell);
        }
        // What once followed the main line's last move is written as another line from that move.
        if !node.children.is_empty() {
            lists.in_brackets(|lists| {
                self.main_line().last().into_iter().for_each(|&last| lists.cell(last));
                lists.all_after(node);
            });
        }
        lists
    }
}

#[derive(Default)]
struct Lists {
    text: String,
    /// For moves, on this line.
    room: usize,
    follows_comment: bool,
    is_bracket_due: bool,
}

impl Lists {
    fn begin(&mut self, key: &str) {
        self.text += key;
        (self.room, self.follows_comment) = (MOVES_PER_LINE, false);
    }

    fn new_line(&mut self) {
        self.begin("\n ");
    }

    fn cell(&mut self, cell: Cell) {
        if self.room == 0 || self.follows_comment {
            self.new_line();
        }
        let bracket = if std::mem::take(&mut self.is_bracket_due) { "(" } else { "" };
        self.text += &format!(" {bracket}{cell}");
        self.room -= 1;
    }

    fn comment_on(&mut self, node: &Node) {
        for comment in &node.comments.0 {
            if self.follows_comment {
                self.new_line();
            }
            self.text += &format!(" # {comment}");
            self.follows_comment = true;
        }
    }

    fn in_brackets(&mut self, write: impl FnOnce(&mut Lists)) {
        self.is_bracket_due = true;
        write(self);
        if self.follows_comment {
            self.new_line();
            self.text += " ";
        }
        self.text += ")";
    }

    /// Writes one of a node's moves and then the others in brackets, and returns where it leads.
    fn choice<'a>(&mut self, node: &'a Node, chosen: Cell) -> &'a Node {
        let next = node.child(chosen).expect("a line of the tree is in the tree");
        self.cell(chosen);
        self.comment_on(next);
        for (cell, other) in node.children.iter().filter(|(cell, _)| *cell != chosen) {
            self.in_brackets(|lists| {
                lists.cell(*cell);
                lists.comment_on(other);
                lists.all_after(other);
            });
        }
        next
    }

    fn all_after(&mut self, mut node: &Node) {
        while let Some(&(first, _)) = node.children.first() {
            node = self.choice(node, first);
        }
    }
}
