//! Setting up a position, over the analysis board. The marks may be anything until it is done.

use super::screen::{Next, Screen};
use super::{board, menu};
use crate::context::Context;
use crate::view::{Action, Board, Dialog, ScreenName};
use crate::{Analysing, Command, Editing, Place, Refusal, Topic, View, message, say, words};
use noughts::internal::MOST_MARKS;
use noughts::{Cell, Game, Mark, Position, PositionError, Rules};
use std::cmp::Reverse;

pub(crate) struct Editor {
    rules: Rules,
    /// In the order of their placing, which is their age where marks vanish.
    marks: Vec<(Cell, Mark)>,
    /// With none, the sides take turns.
    brush: Option<Mark>,
}

impl Editor {
    pub fn new(rules: Rules, marks: Vec<(Cell, Mark)>) -> Editor {
        Editor { rules, marks, brush: None }
    }

    pub(super) fn of(game: &Game) -> Editor {
        let position = game.position();
        let mut marks = Vec::from_iter(
            game.rules().cells().filter_map(|cell| Some((cell, position.get(cell)?))),
        );
        marks.sort_by_key(|&(cell, _)| Reverse(position.age(cell)));
        Editor::new(game.rules(), marks)
    }

    fn mark_at(&self, cell: Cell) -> Option<Mark> {
        self.marks.iter().find(|(marked, _)| *marked == cell).map(|&(_, mark)| mark)
    }

    fn cells_of(&self, side: Mark) -> Vec<Cell> {
        self.marks.iter().filter(|(_, mark)| *mark == side).map(|&(cell, _)| cell).collect()
    }

    fn next_mark(&self) -> Mark {
        let is_x_ahead = self.cells_of(Mark::X).len() > self.cells_of(Mark::O).len();
        self.brush.unwrap_or(if is_x_ahead { Mark::O } else { Mark::X })
    }

    fn tap(&mut self, cell: Cell) {
        match self.mark_at(cell) {
            Some(_) => self.marks.retain(|(marked, _)| *marked != cell),
            None => {
                self.marks.extend(self.rules.contains(cell).then_some((cell, self.next_mark())))
            }
        }
    }

    /// The positions that have these marks. Only Ultimate can have several.
    fn readings(&self) -> Result<Vec<Position>, PositionError> {
        let sign = |cell| self.mark_at(cell).map_or(".".into(), |mark| mark.to_string());
        let board = String::from_iter(self.rules.cells().map(sign));
        let read = |suffix: String| Position::parse(self.rules, &format!("{board}{suffix}"));
        match read(String::new()) {
            Err(PositionError::NextBoardUnclear) => {
                let boards = (1..=9).map(|board| format!("@{board}")).chain(["@any".into()]);
                let mut readings = Vec::new();
                for position in boards.flat_map(read) {
                    readings.extend((!readings.contains(&position)).then_some(position));
                }
                Ok(readings)
            }
            Err(PositionError::OrderUnclear) => Ok(vec![read(self.order_of_vanishing())?]),
            reading => Ok(vec![reading?]),
        }
    }

    /// With six marks, whoever placed the last has just moved.
    fn order_of_vanishing(&self) -> String {
        let is_x_last = self.marks.len() == MOST_MARKS && self.marks[MOST_MARKS - 1].1 == Mark::X;
        let sides =
            if is_x_last { [Mark::O, Mark::X] } else { Mark::BOTH }.map(|side| self.cells_of(side));
        let in_turn = (0..MOST_MARKS).filter_map(|place| sides[place % 2].get(place / 2));
        let moves = self.marks.len() + usize::from(is_x_last);
        format!("@{moves}:{}", String::from_iter(in_turn.map(Cell::to_string)))
    }
}

fn start_from(position: &Position) -> Command {
    Command::Analysis(Analysing::StartFrom(Game::from_position(position.clone()).into()))
}

impl Screen for Editor {
    fn view(&self, context: &Context) -> View {
        let (language, readings) = (context.language(), self.readings());
        let mut board = Board::new(&Position::new(self.rules), None, false);
        board.small_boards.iter_mut().for_each(|small| small.is_active = false);
        for square in &mut board.squares {
            (square.mark, square.is_playable) = (self.mark_at(square.cell), true);
            square.label = language.say(&words::cell_label(square.cell, square.mark, false));
        }
        let state = match readings.as_ref().map(|all| all.first().and_then(Position::to_move)) {
            Ok(Some(mark)) => message!("state-to-move", name = mark),
            Ok(None) => message!("game-is-over"),
            Err(_) => message!("not-possible-yet"),
        };
        let brush = self
            .brush
            .map_or(say!(language, "brush-in-turn"), |mark| say!(language, "brush", mark));
        View {
            screen: ScreenName::Editor,
            title: language.say(&words::game_title(self.rules)),
            rules: board::rules(self.rules, context),
            board,
            status: say!(language, "set-up.title"),
            status_mark: Some(self.next_mark()),
            detail: language.say(&state),
            coach: language.say(
                &readings.as_ref().map_or_else(words::impossible, |_| message!("set-up.about")),
            ),
            actions: vec![
                Action::new(say!(language, "set-up.cancel"), 'n', Command::Back),
                Action::new(brush, 'x', Command::Edit(Editing::NextBrush)),
                Action::new(say!(language, "set-up.clear"), 'z', Command::Edit(Editing::Clear))
                    .enabled(!self.marks.is_empty()),
                Action::new(say!(language, "done"), 't', Command::Edit(Editing::Finish))
                    .suggested(true)
                    .enabled(readings.is_ok()),
            ],
            menu: menu::help(context).into(),
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Result<Next, Refusal> {
        match command {
            Command::Refresh => {}
            Command::Play(cell) => self.tap(cell),
            Command::Type(text) => {
                self.tap(board::read_move(&Game::new(self.rules), &text, context.setup.naming)?)
            }
            Command::Edit(Editing::NextBrush) => {
                self.brush =
                    self.brush.map_or(Some(Mark::X), |mark| (mark == Mark::X).then_some(Mark::O))
            }
            Command::Edit(Editing::Clear) => self.marks.clear(),
            Command::Edit(Editing::Finish) => {
                return Ok(Next::Then(vec![match &self
                    .readings()
                    .map_err(|cause| words::impossible(&cause))?[..]
                {
                    [only] => start_from(only),
                    _ => Command::Show(Topic::NextBoard),
                }]));
            }
            Command::Analysis(Analysing::StartFrom(_)) => {
                return Ok(Next::Then(vec![Command::Back, command]));
            }
            _ => return Err(message!("not-now").into()),
        }
        Ok(Next::Stay)
    }

    fn place(&self, _: &Context) -> Place {
        Place::Editor { rules: self.rules, marks: self.marks.clone() }
    }

    fn dialog(&self, topic: &Topic, context: &Context) -> Option<Dialog> {
        let readings = self.readings().ok().filter(|_| *topic == Topic::NextBoard)?;
        let choice = |(position, key): (&Position, char)| {
            Action::new(
                context.say(&words::where_to_play(position, context.setup.naming)),
                key,
                start_from(position),
            )
        };
        let actions = readings.iter().zip(('1'..='9').chain(['0'])).map(choice).collect();
        Some(Dialog::new(say!(context, "where-next"), Vec::new(), actions))
    }
}
