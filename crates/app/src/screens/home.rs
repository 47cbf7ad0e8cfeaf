//! The games to continue, and the choices for a new one.

use super::analysis::Analysis;
use super::cards::card;
use super::screen::{Next, Screen};
use super::{analysis, board, games, lesson, menu, puzzle};
use crate::context::Context;
use crate::shelf::KeptGame;
use crate::view::{self, Action, Board, Card, Choice, Chooser, Dialog, Picture, ScreenName};
use crate::{
    Command, Language, Place, Refusal, Seat, Settings, Starter, Topic, View, message, say, words,
};
use noughts::{Game, Player, Position, Rules};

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
            Vec::from_iter(games.into_iter().filter(is_played).filter(KeptGame::is_to_be_finished));
        let others_unfinished = unfinished.len().saturating_sub(MOST_TO_CONTINUE);
        unfinished.truncate(MOST_TO_CONTINUE);
        Home { unfinished, others_unfinished, games_kept }
    }

    fn cards(&self, context: &Context) -> Vec<Card> {
        self.unfinished.iter().map(|kept| card(kept, context)).collect()
    }
}

impl Screen for Home {
    fn view(&self, context: &Context) -> View {
        let (settings, rules) = (context.settings, context.settings.rules);
        let (language, is_served) = (context.language(), context.setup.secret.is_some());
        let my_games =
            Action::new(say!(language, "my-games"), 'g', Command::MyGames(games::CARDS_AT_A_TIME));
        let menu = vec![
            Action::new(say!(language, "other-size"), 'b', Command::Show(Topic::OtherSize)),
            Action::new(say!(language, "textbook-players"), 't', Command::Show(Topic::Methods)),
            Action::new(say!(language, "watch-the-computer"), 'w', Command::Start(Starter::Watch)),
            analysis::door(context),
            Action::paste_link(language),
            Action::open_file(language),
        ];
        View {
            screen: ScreenName::Home,
            title: language.say(&words::game_title(rules)),
            rules: board::rules(rules, context),
            board: Board::new(&Position::new(rules), None, false),
            home: Some(view::Home {
                games: game_chooser(settings, language),
                levels: level_chooser(settings, language),
                starters: starter_chooser(settings, is_served, language),
                play: Action::new(say!(language, "play"), 'p', Command::Start(settings.starter))
                    .suggested(true),
                join: is_served
                    .then(|| Action::new(say!(language, "join"), 'j', Command::Show(Topic::Join))),
            }),
            cards: self.cards(context),
            detail: match self.others_unfinished {
                0 => String::new(),
                count => say!(language, "more-to-continue", count),
            },
            actions: vec![
                lesson::door(context),
                puzzle::door(context),
                my_games.about(match self.games_kept {
                    0 => String::new(),
                    count => say!(language, "count-of-games", count),
                }),
                Action::new(say!(language, "more"), '.', Command::Show(Topic::Menu)),
            ],
            menu: [vec![menu::language(context)], menu::of(menu, context)].concat(),
            ..View::default()
        }
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Result<Next, Refusal> {
        match command {
            Command::Refresh => *self = Home::new(context),
            Command::Analyse => {
                return Ok(Next::Replace(Box::new(Analysis::new(
                    Game::new(context.settings.rules),
                    context,
                ))));
            }
            Command::ChooseGame(rules) => choose_game(rules, context),
            Command::ChooseOpponent(player) => choose_opponent(player, context)?,
            Command::ChooseStarter(starter) => {
                context.change_settings(move |all| all.starter = starter)
            }
            _ => return Err(message!("not-now").into()),
        }
        Ok(Next::Stay)
    }

    fn place(&self, _: &Context) -> Place {
        Place::Home
    }

    fn dialog(&self, topic: &Topic, context: &Context) -> Option<Dialog> {
        match topic {
            Topic::Methods => {
                let text = vec![say!(context, "textbook-players.about")];
                Some(Dialog::new(say!(context, "textbook-players"), text, methods(context)))
            }
            Topic::OtherSize => {
                let (title, label) =
                    (say!(context, "other-size"), say!(context, "other-size.about"));
                Some(Dialog::asking(title, label, "", Some(say!(context, "choose"))))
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
    let fit = player.check(&Position::new(context.settings.rules));
    fit.map_err(|_| message!("too-large-for", player = words::player_name(player)))?;
    context.change_settings(move |all| all.opponent = player);
    // Whoever picks a level means to play it.
    if matches!(context.settings.starter, Starter::TwoPlayers | Starter::Friend) {
        context.change_settings(|all| all.starter = Starter::You);
    }
    Ok(())
}

fn game_chooser(settings: Settings, language: Language) -> Chooser {
    let chosen = settings.rules;
    let choice = |rules: Rules, sample: &str| Choice {
        picture: Some(Picture::of_moves(rules, sample)),
        ..Choice::new(
            language.say(&words::short_title(rules)),
            Command::ChooseGame(rules),
            rules == chosen,
        )
    };
    let mut choices: Vec<Choice> =
        words::featured_games().map(|(rules, sample)| choice(rules, sample)).collect();
    // Another size takes the last place, so that the screen keeps its shape.
    if !choices.iter().any(|choice| choice.is_chosen) {
        choices.pop();
        choices.push(choice(chosen, ""));
    }
    Chooser {
        heading: say!(language, "game"),
        choices,
        about: language.say(&words::game_summary(chosen)),
    }
}

fn level_chooser(settings: Settings, language: Language) -> Chooser {
    let is_needed = !matches!(settings.starter, Starter::TwoPlayers | Starter::Friend);
    let choice = |player: Player| {
        let name = language.say(&words::player_name(player));
        Choice::new(name, Command::ChooseOpponent(player), is_needed && player == settings.opponent)
    };
    let (player, manner) = (settings.opponent, words::manner(settings.opponent, settings.rules));
    let about = language.say(&match is_needed {
        false => message!("no-computer"),
        true if words::LEVELS.contains(&player) => manner,
        true => message!("player-and-manner", player = words::player_name(player), manner),
    });
    Chooser { heading: say!(language, "level"), choices: words::LEVELS.map(choice).into(), about }
}

fn starter_chooser(settings: Settings, is_served: bool, language: Language) -> Chooser {
    let label_and_about = |starter| match starter {
        Starter::You => [message!("starter-you"), message!("starter-you.about")],
        Starter::Computer => [message!("starter-computer"), message!("starter-computer.about")],
        Starter::TwoPlayers => {
            [message!("starter-two-players"), message!("starter-two-players.about")]
        }
        Starter::Friend if is_served => [message!("starter-friend"), message!("starter-live")],
        Starter::Friend => [message!("starter-friend"), message!("starter-friend.about")],
        Starter::Watch => [message!("starter-watch"), message!("starter-watch.about")],
    };
    let chosen = settings.starter;
    let offered =
        Starter::ALL.into_iter().filter(|&starter| starter != Starter::Watch || starter == chosen);
    let choice = |starter| {
        let label = language.say(&label_and_about(starter)[0]);
        Choice::new(label, Command::ChooseStarter(starter), starter == chosen)
    };
    Chooser {
        heading: say!(language, "who-starts"),
        choices: offered.map(choice).collect(),
        about: language.say(&label_and_about(chosen)[1]),
    }
}

fn methods(context: &Context) -> Vec<Action> {
    let rules = context.settings.rules;
    let methods = Player::ALL.iter().filter(|player| !words::LEVELS.contains(player));
    let action = |(&player, key): (&Player, char)| {
        Action::new(context.say(&words::player_name(player)), key, Command::ChooseOpponent(player))
            .about(context.say(&words::manner(player, rules)))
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
        _ => return Err(message!("not-a-size").into()),
    };
    let build = if text.to_lowercase().contains("mis") { Rules::misere } else { Rules::new };
    build(width, height, length).map_err(|cause| Refusal(words::refused_size(&cause)))
}
