//! The analysis board: a tree of moves to walk and to grow, while the engine thinks.

mod engine;
mod keeping;
mod pasting;
mod tree;
mod view;

use super::board;
use super::coaching::Coaching;
use super::editor::Editor;
use super::play::Play;
use super::screen::{Elsewhere, Next, Screen};
use crate::context::Context;
use crate::job::{Finding, Task};
use crate::shelf::{KeptGame, Label, as_analysis};
use crate::view::{Action, Dialog};
use crate::{
    Analysing, Command, Effect, Link, Place, Refusal, Seat, TextFile, Topic, View, message, say,
};
use engine::Engine;
use noughts::internal::to_sgf;
use noughts::{Cell, Game, Mark, Player};
use tree::Tree;

pub(crate) struct Analysis {
    label: Label,
    tree: Tree,
    /// As the shelf last had it. `None` until it has a place there.
    stored: Option<KeptGame>,
    engine: Engine,
    coaching: Coaching,
    /// It lies over the game that it was opened from.
    is_cover: bool,
}

pub(super) fn door(context: &Context) -> Action {
    Action::new(say!(context, "analysis-board"), '+', Command::Analyse)
}

impl Analysis {
    pub fn new(game: Game, context: &mut Context) -> Analysis {
        let label = Label::new(context.shelf.new_id(), Mark::X);
        Analysis::of(KeptGame { label, game: as_analysis(game) }, None)
    }

    /// Of a copy, so that the game itself stays as it is.
    pub(super) fn over(game: &Game, context: &mut Context) -> Next {
        Next::Cover(Box::new(Analysis { is_cover: true, ..Analysis::new(game.clone(), context) }))
    }

    fn of(KeptGame { label, game }: KeptGame, stored: Option<KeptGame>) -> Analysis {
        let (engine, coaching) = Default::default();
        Analysis { label, tree: Tree::new(game), stored, engine, coaching, is_cover: false }
    }

    fn start_afresh(&mut self, game: Game, context: &mut Context) {
        let is_empty = game.main_line().is_empty() && game.start().move_count() == 0;
        *self = Analysis { is_cover: self.is_cover, ..Analysis::new(game, context) };
        if !is_empty {
            self.shelve(context);
        }
    }

    /// What is on the board, as a game with no moves.
    fn position(&self) -> Game {
        Game::from_position(self.tree.followed().position().clone())
    }

    /// In which a person has the move.
    fn game_against(&self, player: Player) -> Result<Game, Refusal> {
        let mut game = self.position();
        let mover = game.position().to_move().ok_or(message!("game-is-over"))?;
        game.set_name(mover, &Seat::Human.to_string());
        game.set_name(mover.other(), &player.to_string());
        Ok(game)
    }

    /// Moves about in the tree, or changes it.
    fn walk(
        &mut self,
        step: impl FnOnce(&mut Tree),
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        let mut tree = self.tree.clone();
        step(&mut tree);
        let is_new_board = tree.followed().position() != self.tree.followed().position();
        self.keep(tree, context)?;
        if is_new_board {
            self.forget_board();
        }
        Ok(Next::Stay)
    }

    fn forget_board(&mut self) {
        self.engine.forget();
        self.coaching = Coaching::default();
    }

    fn play(&mut self, cell: Cell, context: &mut Context) -> Result<Next, Refusal> {
        board::check_move(self.tree.followed(), cell, context.setup.naming)?;
        self.walk(|tree| tree.play(cell), context)
    }

    fn analyse(&mut self, request: Analysing, context: &mut Context) -> Result<Next, Refusal> {
        match request {
            Analysing::ToggleEngine => self.engine.is_stopped ^= true,
            Analysing::ShowLine(first) => self.engine.shown = first,
            Analysing::Branch(moves, cell) => {
                return self.walk(|tree| tree.branch(moves, cell), context);
            }
            Analysing::Promote => return self.walk(Tree::promote, context),
            Analysing::Delete => return self.walk(Tree::delete, context),
            Analysing::SetUp => return Ok(Next::Cover(Box::new(Editor::of(self.tree.followed())))),
            Analysing::StartFrom(game) => self.start_afresh(*game, context),
            Analysing::PlayAgainst(player) => {
                return Ok(Next::Replace(Box::new(Play::open(
                    self.game_against(player)?,
                    [None, None],
                    context,
                )?)));
            }
            Analysing::SendPuzzle => {
                return Ok(send(self.game_against(Player::Expert)?, Topic::PuzzleLink, context));
            }
            Analysing::SaveSgf => {
                let mut game = self.tree.whole().clone();
                game.set_tag(crate::shelf::ANALYSIS, "");
                let text = to_sgf(&game).ok_or(message!("not-now"))?;
                context.effect =
                    Some(Effect::SaveFile(TextFile::named(&self.as_kept(), "sgf", text)));
            }
        }
        Ok(Next::Stay)
    }

    fn shows_values(&self, context: &Context) -> bool {
        context.shows_values && !self.tree.followed().position().is_over()
    }
}

fn send(game: Game, topic: fn(String) -> Topic, context: &mut Context) -> Next {
    let link = Link { page: context.setup.page.clone(), game, seed: None, turn: None }.to_string();
    context.effect = Some(Effect::Share(link.clone()));
    Next::Then(vec![Command::Show(topic(link))])
}

impl Screen for Analysis {
    fn view(&self, context: &Context) -> View {
        view::of(self, context)
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Result<Next, Refusal> {
        let shown = self.tree.followed().moves().len();
        match command {
            Command::Refresh => {}
            Command::Play(cell) => return self.play(cell, context),
            Command::Type(text) => {
                return self.play(
                    board::read_move(self.tree.followed(), &text, context.setup.naming)?,
                    context,
                );
            }
            Command::GoTo(moves) => return self.walk(|tree| tree.go_to(moves), context),
            Command::Undo => return self.obey(Command::GoTo(shown.saturating_sub(1)), context),
            Command::Redo => return self.obey(Command::GoTo(shown + 1), context),
            Command::Analysis(request) => return self.analyse(request, context),
            Command::ToggleValues => self.coaching.toggle_values(context),
            Command::OpenText(text) => {
                self.start_afresh(pasting::read(&text, self.tree.whole().rules())?, context)
            }
            Command::Save(None) => {
                context.effect = Some(Effect::SaveFile(TextFile::of(&self.as_kept())))
            }
            Command::Send => {
                return Ok(send(as_analysis(self.tree.followed().clone()), Topic::Link, context));
            }
            _ => return Err(message!("not-now").into()),
        }
        Ok(Next::Stay)
    }

    fn place(&self, context: &Context) -> Place {
        let is_safe = self.stored.is_some() && context.shelf.is_saved(&self.label.id);
        Place::Analysis {
            id: self.label.id.clone(),
            unsaved: (!is_safe).then(|| self.as_kept().to_string()),
            followed: self.tree.followed().clone(),
            is_thinking: !self.engine.is_stopped,
            is_cover: self.is_cover,
        }
    }

    fn return_to(&mut self, place: &Place) {
        if let Place::Analysis { followed, is_thinking, is_cover, .. } = place {
            self.tree.follow(followed.main_line(), followed.moves().len());
            (self.engine.is_stopped, self.is_cover) = (!is_thinking, *is_cover);
        }
    }

    fn task(&self, context: &Context) -> Option<Task> {
        let game = self.position();
        self.coaching
            .task(&game, None, self.shows_values(context))
            .or_else(|| self.engine.task(game))
    }

    fn hear(&mut self, finding: Finding, _: &mut Context) {
        match finding {
            Finding::Lines(lines) => self.engine.hear(lines),
            finding => self.coaching.hear(finding),
        }
    }

    fn follow_shelf(&mut self, context: &mut Context) -> Elsewhere {
        self.take_in_stored_version(context)
    }

    fn dialog(&self, topic: &Topic, context: &Context) -> Option<Dialog> {
        view::dialog(self, topic, context.language())
    }

    fn submit(
        &mut self,
        topic: &Topic,
        text: &str,
        context: &mut Context,
    ) -> Result<Next, Refusal> {
        match topic {
            Topic::Comment => self.walk(|tree| tree.set_comment(text), context),
            _ => Ok(Next::Then(vec![Command::OpenLink(text.into())])),
        }
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn game(&self) -> Option<&Game> {
        Some(self.tree.followed())
    }

    fn kept(&self) -> Option<KeptGame> {
        Some(self.as_kept())
    }
}
