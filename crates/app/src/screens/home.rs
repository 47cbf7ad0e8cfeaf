//! The games to continue, and the choices for a new one.

use super::cards::card;
use super::screen::{Next, Screen};
use super::{games, lesson, menu, puzzle};
use crate::context::Context;
use crate::shelf::KeptGame;
use crate::view::{self, Action, Board, Card, Choice, Chooser, Dialog, Picture, ScreenName};
use crate::{Command, Place, Refusal, Seat, Settings, Starter, Topic, View, words};
use noughts::{Player, Position, Rules};

const MOST_TO_CONTINUE: usize = 3;

#[derive(Default)]
pub(crate) struct Home {
    /// The latest of those that a person has yet to finish.
    unfinished: Vec<KeptGame>,
    others_unfinished: usize,
    games_kept: usize,
}

impl Home {
    pub fn new(context: &mut Context) -> Home {
        let games = context.shelf.games();
        let games_kept = games.len();
        let is_played = |kept: &KeptGame| Seat::both(&kept.game).iter().any(Seat::is_human);
        let mut unfinished =
            Vec::from_iter(games.into_iter().filter(is_played).filter(|kept| !kept.is_finished()));
        let others_unfinished = unfinished.len().saturating_sub(MOST_TO_CONTINUE);
        unfinished.truncate(MOST_TO_CONTINUE);
        Home { unfinished, others_unfinished, games_kept }
    }

    fn cards(&self, context: &Context) -> Vec<Card> {
        self.unfinished.iter().map(|kept| card(kept, context.shelf.now())).collect()
    }
}

impl Screen for Home {
    fn view(&self, context: &Context) -> View {
        let (settings, rules) = (context.settings, context.settings.rules);
        let my_games = Action::new(words::MY_GAMES, 'g', Command::MyGames(games::CARDS_AT_A_TIME));
        let menu = vec![
            Action::new(words::OTHER_SIZE, 'b', Command::Show(Topic::OtherSize)),
            Action::new(words::METHODS, 't', Command::Show(Topic::Methods)),
            Action::new("Watch the computer", 'w', Command::Start(Starter::Watch)),
            Action::paste_link(),
            Action::open_file(),
        ];
        View {
            screen: ScreenName::Home,
            title: words::game_title(rules),
            rules: words::game_rules(rules),
            board: Board::new(&Position::new(rules), None, false),
            home: Some(view::Home {
                games: game_chooser(settings),
                levels: level_chooser(settings),
                starters: starter_chooser(settings),
                play: Action::new(words::PLAY, 'p', Command::Start(settings.starter))
                    .suggested(true),
            }),
            cards: self.cards(context),
            detail: words::more_to_continue(self.others_unfinished),
            actions: vec![
                lesson::door(context),
                puzzle::door(context),
                my_games.about(words::games_kept(self.games_kept)),
                Action::new(words::MORE, '.', Command::Show(Topic::Menu)),
            ],
            menu: menu::of(menu, context),
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Result<Next, Refusal> {
        match command {
            Command::Refresh => *self = Home::new(context),
            Command::ChooseGame(rules) => choose_game(rules, context),
            Command::ChooseOpponent(player) => choose_opponent(player, context)?,
            Command::ChooseStarter(starter) => {
                context.change_settings(move |all| all.starter = starter)
            }
            _ => return Err(words::NOT_NOW.into()),
        }
        Ok(Next::Stay)
    }

    fn place(&self, _: &Context) -> Place {
        Place::Home
    }

    fn dialog(&self, topic: &Topic, context: &Context) -> Option<Dialog> {
        match topic {
            Topic::Methods => Some(Dialog::new(
                words::METHODS,
                vec![words::ABOUT_METHODS.into()],
                methods(context.settings.rules),
            )),
            Topic::OtherSize => {
                Some(Dialog::asking(words::OTHER_SIZE, words::OTHER_GAME, "", Some("Choose")))
            }
            _ => None,
        }
    }

    fn submit(&mut self, _: &Topic, text: &str, context: &mut Context) -> Result<Next, Refusal> {
        self.obey(Command::ChooseGame(read_size(text)?), context)
    }
}

fn choose_game(rules: Rules, context: &mut Context) {
    context.change_settings(move |all| all.rules = rules);
    context.settings.opponent = context.fit_for(rules, context.settings.opponent);
}

fn choose_opponent(player: Player, context: &mut Context) -> Result<(), Refusal> {
    let fit = Seat::Computer(player).check(&Position::new(context.settings.rules));
    fit.map_err(|why| Refusal(words::sentence(&why)))?;
    context.change_settings(move |all| all.opponent = player);
    // Whoever picks a level means to play it.
    if matches!(context.settings.starter, Starter::TwoPlayers | Starter::Friend) {
        context.change_settings(|all| all.starter = Starter::You);
    }
    Ok(())
}

fn game_chooser(settings: Settings) -> Chooser {
    let chosen = settings.rules;
    let choice = |rules: Rules, sample: &str| Choice {
        picture: Some(Picture::of_moves(rules, sample)),
        ..Choice::new(words::short_title(rules), Command::ChooseGame(rules), rules == chosen)
    };
    let mut choices: Vec<Choice> =
        words::featured_games().map(|(rules, sample)| choice(rules, sample)).collect();
    // Another size takes the last place, so that the screen keeps its shape.
    if !choices.iter().any(|choice| choice.is_chosen) {
        choices.pop();
        choices.push(choice(chosen, ""));
    }
    Chooser { heading: words::GAME, choices, about: words::game_summary(chosen) }
}

fn level_chooser(settings: Settings) -> Chooser {
    let is_needed = !matches!(settings.starter, Starter::TwoPlayers | Starter::Friend);
    let choice = |player: Player| {
        let name = words::seat_name(&Seat::Computer(player));
        Choice::new(name, Command::ChooseOpponent(player), is_needed && player == settings.opponent)
    };
    let about = words::player_summary(settings.opponent, settings.rules);
    let about = match is_needed {
        false => words::NO_COMPUTER.into(),
        true if words::LEVELS.contains(&settings.opponent) => about.into(),
        true => format!("{}: {about}", choice(settings.opponent).label),
    };
    Chooser { heading: words::LEVEL, choices: words::LEVELS.map(choice).into(), about }
}

fn starter_chooser(settings: Settings) -> Chooser {
    let chosen = settings.starter;
    let offered =
        Starter::ALL.into_iter().filter(|&starter| starter != Starter::Watch || starter == chosen);
    let choice = |starter| {
        Choice::new(
            words::starter_words(starter).0.into(),
            Command::ChooseStarter(starter),
            starter == chosen,
        )
    };
    Chooser {
        heading: words::WHO_STARTS,
        choices: offered.map(choice).collect(),
        about: words::starter_words(chosen).1.into(),
    }
}

fn methods(rules: Rules) -> Vec<Action> {
    let methods = Player::ALL.iter().filter(|player| !words::LEVELS.contains(player));
    let action = |(&player, key): (&Player, char)| {
        Action::new(
            &words::seat_name(&Seat::Computer(player)),
            key,
            Command::ChooseOpponent(player),
        )
        .about(words::player_summary(player, rules).into())
        .enabled(player.check(&Position::new(rules)).is_ok())
    };
    methods.zip('1'..).map(action).collect()
}

/// A game's name, or its numbers with anything between them: `19x19`, `7 6 4`, `4×4 misère`.
fn read_size(text: &str) -> Result<Rules, Refusal> {
    if let Ok(rules) = text.parse() {
        return Ok(rules);
    }
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Vec<usize> = numbers.map(|digits| digits.parse().unwrap_or(usize::MAX)).collect();
    let usual_length = |side: usize| if side <= 3 { side } else { 4 + usize::from(side > 7) };
    let (width, height, length) = match numbers[..] {
        [side] => (side, side, usual_length(side)),
        [width, height] => (width, height, usual_length(width.max(height))),
        [width, height, length] => (width, height, length),
        _ => return Err(words::NOT_A_SIZE.into()),
    };
    let build = if text.to_lowercase().contains("mis") { Rules::misere } else { Rules::new };
    build(width, height, length).map_err(|cause| Refusal(words::refused_size(&cause)))
}
