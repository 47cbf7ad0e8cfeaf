use std::time::Duration;

/// How long a bot may take.
#[derive(Clone, Copy)]
pub struct Clock {
    pub first_turn: Duration,
    pub later_turns: Duration,
    pub grace: Duration,
}

impl Clock {
    pub const USUAL_GRACE: Duration = Duration::from_millis(50);

    /// CodinGame's limits, unless `time` replaces them.
    pub fn new(time: Option<Duration>, grace: Duration) -> Clock {
        let later_turns = time.unwrap_or(Duration::from_millis(100));
        Clock { first_turn: later_turns.max(Duration::from_secs(1)), later_turns, grace }
    }
}
