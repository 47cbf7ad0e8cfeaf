use super::{Message, concession};
use crate::advice::Summary;
use crate::message;
use noughts::Game;

pub fn summary(summary: Summary, game: &Game) -> Vec<Message> {
    let sentence = match summary {
        Summary::NotPlayedOut => message!("summary-not-played-out"),
        Summary::LittleByLittle => message!("summary-little-by-little"),
        Summary::WonFromStart(winner) => message!("summary-won-from-start", winner),
        Summary::NoMistakesSoFar => message!("summary-no-mistakes-so-far"),
        Summary::NoMistakes => message!("summary-no-mistakes"),
        Summary::PulledAhead(winner) => message!("summary-pulled-ahead", winner),
        Summary::Unproved => message!("summary-unproved"),
    };
    [sentence].into_iter().chain(concession(game)).collect()
}
