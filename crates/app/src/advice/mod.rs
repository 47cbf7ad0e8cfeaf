//! The coach's jobs: it asks the library for facts, and `words` for the sentences.

use crate::Patience;
use crate::job::{Finding, Hint, Marking, Review};
use crate::view::Badge;
use crate::words::{self, Voice};
use noughts::coach::{self, Goal, Judgement, ReviewedMove};
use noughts::{
    Cell, Computer, Game, Mark, Player, Position, Value, analyse, estimate, solve_with_distance,
};

/// Each is about a tenth of a second's worth, or less where the answer is proved sooner.
const GLANCE: u64 = 40_000;
const STUDY: u64 = 150_000;
const EVERY_MOVE: u64 = 400_000;

pub fn evaluation(
    position: &Position,
    me: Option<Mark>,
    minimax: Option<Mark>,
    patience: Patience,
) -> String {
    let proof = solve_with_distance(position, patience.limits().work(GLANCE));
    let verdict = match proof.value() {
        Some(Value::Draw) => words::BEST_PLAY_DRAWS.into(),
        Some(Value::Win(winner)) => {
            words::wins_in(winner, position.to_move().unwrap_or(winner), proof.plies(), me)
        }
        None => {
            words::guess(estimate(position, patience.limits().work(GLANCE)).for_mark(Mark::X), me)
        }
    };
    let with_score = |mark| {
        let score =
            Computer::new(Player::Minimax, 0).choose(position, patience.limits()).ok()?.score()?;
        let score = if position.to_move() == Some(mark) { score } else { -score };
        Some(format!("{verdict} ({})", words::minimax_score(score, me.is_none().then_some(mark))))
    };
    minimax.and_then(with_score).unwrap_or(verdict)
}

pub fn badges(position: &Position, patience: Patience) -> Vec<(Cell, Badge)> {
    words::badges(position, &analyse(position, patience.limits().work(EVERY_MOVE)))
}

fn experts_move(position: &Position, patience: Patience) -> Option<Cell> {
    let choice = Computer::new(Player::Expert, 0).choose(position, patience.limits().work(STUDY));
    Some(choice.ok()?.cell())
}

/// In a puzzle the move must meet the goal, where the expert would settle for any win.
pub fn hint(position: &Position, goal: Option<Goal>, voice: Voice, patience: Patience) -> Hint {
    let is_right = |goal, cell| {
        let judgement = coach::judge(position, goal, cell, patience.limits());
        matches!(judgement, Some(Judgement::Solved | Judgement::Answered(..)))
    };
    let found = match goal {
        Some(goal) => position.legal_moves().find(|&cell| is_right(goal, cell)),
        None => experts_move(position, patience),
    };
    let Some((cell, after)) = found.and_then(|cell| Some((cell, position.after(cell).ok()?)))
    else {
        let [nudge, advice] = [words::NO_HINT; 2].map(String::from);
        return Hint { cell: None, nudge, advice, lit: Vec::new() };
    };
    let proof = solve_with_distance(&after, patience.limits().work(STUDY));
    let is_winning = matches!(goal, Some(Goal::WinIn(_)))
        || position.to_move().is_some_and(|me| proof.value() == Some(Value::Win(me)));
    let (_, mut lit) = voice.merits(position, cell);
    lit.push(cell);
    Hint {
        cell: Some(cell),
        nudge: voice.nudge(position, cell, is_winning),
        advice: voice.advice(position, cell, &proof),
        lit,
    }
}

/// The move that decided a game, as an index of `verdicts`: the last that threw the game away, or
/// else the last that let a win slip, preferably `learner`'s.
pub fn deciding_move(verdicts: &[ReviewedMove], learner: Option<Mark>) -> Option<usize> {
    let result = verdicts.last()?.after();
    let loses = |verdict: &ReviewedMove| {
        result == Some(Value::Win(verdict.mark().other()))
            && verdict.after() == result
            && verdict.before() != result
    };
    let is_mistake = |verdict: &ReviewedMove| !verdict.better().is_empty();
    let is_learners =
        |verdict: &ReviewedMove| is_mistake(verdict) && Some(verdict.mark()) == learner;
    let last = |test: &dyn Fn(&ReviewedMove) -> bool| verdicts.iter().rposition(test);
    last(&loses).or(last(&is_learners)).or(last(&is_mistake))
}

pub fn review(game: &Game, learner: Option<Mark>, voice: Voice, patience: Patience) -> Review {
    let verdicts = coach::review(game, patience.limits());
    let deciding =
        deciding_move(&verdicts, learner).and_then(|ply| Some((ply, game.positions().nth(ply)?)));
    let Some((ply, position)) = deciding.filter(|_| game.forfeit().is_none()) else {
        return Review {
            ply: None,
            text: words::no_mistake(game, &verdicts),
            lit: Vec::new(),
            better: Vec::new(),
        };
    };
    let verdict = &verdicts[ply];
    let guess = verdict.better().is_empty().then(|| experts_move(&position, patience)).flatten();
    let guess = guess.filter(|&cell| cell != verdict.cell());
    Review {
        ply: Some(ply),
        text: voice.deciding_move(ply, &voice.judgement(&position, verdict), guess),
        lit: voice.faults(&position, verdict.cell()).1,
        better: verdict.better().to_vec(),
    }
}

/// Judges the last move of `game`.
pub fn marking(game: &Game, goal: Goal, voice: Voice, patience: Patience) -> Option<Finding> {
    let (&cell, earlier) = game.moves().split_last()?;
    let before = game.positions().nth(earlier.len())?;
    let play_out = |line: &[Cell]| {
        line.iter().try_fold(game.position().clone(), |at, &cell| at.after(cell)).ok()
    };
    let praise = || words::well_done(&voice.merits(&before, cell).0);
    let (marking, replies, text) = match coach::judge(&before, goal, cell, patience.limits())? {
        Judgement::Solved => (Marking::Solved, Vec::new(), praise()),
        Judgement::Answered(defence, _) if play_out(&[defence])?.is_over() => {
            (Marking::Solved, vec![defence], praise())
        }
        Judgement::Answered(defence, _) => (
            Marking::Open,
            vec![defence],
            words::right_so_far(game.position().to_move()?, &voice.name(defence)),
        ),
        Judgement::Refuted(line) => {
            let text = voice.wrong_try(&before, cell, goal, &line, &play_out(&line)?);
            (Marking::Wrong, line, text)
        }
    };
    Some(Finding::Marked { marking, replies, text })
}
