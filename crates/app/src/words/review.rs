//! What each move of a finished game did. What is not proved, the coach calls probable.

use super::remarks::Point::{I, R};
use super::remarks::{BLOWS, BLUNDERS, CARE, COSTS, Facts, GAINS, MISSES, OVERSIGHTS};
use super::{Remark, Voice};
use noughts::coach::{ReasonKind::*, ReviewedMove};
use noughts::internal::{IdeaKind::*, Variant};
use noughts::{Cell, Game, Mark, Position, Value};

/// Of more good moves than this, only the best is named.
const MOST_BETTER: usize = 4;
/// The longest line of play that is spelt out in a sentence.
const MOST_RECITED: usize = 5;

pub const LOOKING: &str = "Let me look…";
pub const REVIEW: &str = "Review";
pub const DECIDING_MOVE: &str = "The deciding move";
pub const KEY_MOMENT: &str = "A key moment";
pub const WHAT_FOLLOWS: &str = "What could follow";
pub const REVIEW_IS_FOR_AFTER: &str = "The review comes when the game is over.";
pub const LITTLE_BY_LITTLE: &str = "This game slipped away little by little.";
pub const THAT_IS_BETTER: &str = "That is better! Play on from here, for practice.";
pub const BETTER: &str = "better";
pub const GRAPH: &str = "X's chances";

/// A side's expected share of the point, from X's.
pub(crate) fn percent(for_x: f64, mark: Mark) -> u8 {
    let for_x = (for_x * 100.0 + 0.5) as u8;
    if mark == Mark::X { for_x } else { 100 - for_x }
}

impl Voice {
    /// `line` is play that starts with the move or with the suggestion, if that has been worked out.
    pub fn judgement(self, position: &Position, verdict: &ReviewedMove, line: &[Cell]) -> Remark {
        let Some(suggestion) = verdict.suggestion() else {
            return self.of_sound_move(position, verdict);
        };
        let is_all_named = position.after(suggestion).is_ok_and(|next| !next.is_over())
            && (2..=MOST_BETTER).contains(&verdict.better().len());
        let named = if is_all_named { verdict.better() } else { &[suggestion] };
        let [facts, wanted] =
            [verdict.cell(), suggestion].map(|cell| Facts::of(self, position, cell));
        let is_sure = !verdict.better().is_empty() || wanted.has(R(Block));
        let better = match self.list(named, "or") {
            named if verdict.only_puts_off_a_loss() => {
                format!("{named} would have held out longer.")
            }
            named if is_sure => format!("Better was {named}."),
            named => format!("Probably {named} was better."),
        };
        let fault = self.fault(position, verdict, &wanted, replies(line, verdict.cell()));
        let merit = match self.merit(position, verdict, suggestion, wanted, &facts, line) {
            _ if facts.has(R(MissesOutlasting)) && fault.cells.first() == Some(&suggestion) => {
                Remark::default()
            }
            merit if is_all_named => merit,
            merit => self.as_pronoun("It", suggestion, merit),
        };
        // The fault's cells alone are lit, unless it has none: two reasons would be a blur.
        let merit = if fault.cells.is_empty() { merit } else { merit.text.into() };
        let oversight = facts.tell(&[OVERSIGHTS], 1);
        let oversight = self.as_pronoun("It", verdict.cell(), oversight).text;
        Remark::from(self.harm(verdict)).then(oversight).then(fault).then(better).then(merit)
    }

    /// What a mistake did to the game.
    fn harm(self, verdict: &ReviewedMove) -> String {
        let (cell, mover) = (verdict.cell(), verdict.mark());
        let (this, other) = (self.name(cell), mover.other());
        let [before, after] =
            [verdict.chance_before(), verdict.chance_after()].map(|chance| percent(chance, mover));
        let worth = |value: Option<Value>| value.map(|value| value.for_mark(mover));
        match (worth(verdict.before()), worth(verdict.after())) {
            (Some(1), Some(0)) => format!("{mover} was winning, and {this} let the win slip."),
            (Some(1), Some(-1)) => {
                format!("{mover} was winning, and {this} turned that into a loss.")
            }
            (Some(0), Some(-1)) => format!("{mover} could have drawn, but {this} loses."),
            (Some(-1), _) => {
                format!("{other} could already force a win, but {this} made it easier.")
            }
            _ if verdict.only_puts_off_a_loss() => {
                format!("{mover} was probably lost already, but {this} made it quicker.")
            }
            (None, Some(-1)) if before < 30 => {
                format!("{mover} was behind, but still had a chance, and {this} loses.")
            }
            (None, Some(-1)) => format!("{mover} could probably have held on, but {this} loses."),
            (Some(1), None) => {
                format!("{mover} was winning, and {this} probably let the win slip.")
            }
            _ => format!(
                "{this} was probably a mistake: {mover}'s chances fell from {before}% to {after}%."
            ),
        }
    }

    /// What the `better` move has that the one that was played has not.
    fn merit(
        self,
        position: &Position,
        verdict: &ReviewedMove,
        better: Cell,
        wanted: Facts,
        played: &Facts,
        line: &[Cell],
    ) -> Remark {
        let (cell, mover, this) = (verdict.cell(), verdict.mark(), self.name(better));
        let other = mover.other();
        let wanted = wanted.unlike(played);
        let is_theirs = replies(line, cell).first() == Some(&better);
        if is_theirs && wanted.tell(&[&[R(Win), R(Block), I(BlocksRow)], BLOWS], 1).is_empty() {
            return format!("{this} takes that cell before {other} can.").into();
        }
        let Ok(next) = position.after(better) else { return Remark::default() };
        let payoff = self.payoff(&next, replies(line, better), mover);
        let payoff = payoff.filter(|_| wanted.tell(&[BLOWS], 1).is_empty());
        let merit = wanted.merits(1).then(payoff.unwrap_or_default());
        // On larger boards, not every better move may have been proved so.
        let is_only = verdict.better().len() == 1 && self.rules.area() <= 9;
        match next.sent_to() {
            _ if !merit.is_empty() => merit,
            _ if is_only && verdict.before() == Some(Value::Draw) => {
                "Every other cell loses.".to_owned().into()
            }
            Some(board) => format!("{this} sends {other} to the {board} board instead.").into(),
            None => merit,
        }
    }

    fn of_sound_move(self, position: &Position, verdict: &ReviewedMove) -> Remark {
        let (cell, mover) = (verdict.cell(), verdict.mark());
        let (this, facts) = (self.name(cell), Facts::of(self, position, cell));
        match verdict.before().map(|value| value.for_mark(mover)) {
            Some(-1) => {
                let lost = self
                    .no_way_out(position)
                    .map(|why| Remark { text: why.text.replace("is lost", "was lost"), ..why });
                let lost = lost.unwrap_or_else(|| {
                    format!("{} could force a win, whatever {mover} played.", mover.other()).into()
                });
                lost.then(facts.tell(&[&[R(Block), I(BlocksRow)]], 1))
            }
            worth => match facts.merits(2) {
                merits if !merits.is_empty() => merits,
                _ if worth == Some(1) => {
                    format!("{this} keeps {mover} on the way to a win.").into()
                }
                _ if worth == Some(0) => format!("{this} keeps the draw.").into(),
                _ => format!("I found nothing much better than {this}.").into(),
            },
        }
    }

    /// What went wrong: something that is plain to see, or else what the best reply does.
    fn fault(
        self,
        position: &Position,
        verdict: &ReviewedMove,
        better: &Facts,
        line: &[Cell],
    ) -> Remark {
        let (facts, mover) = (Facts::of(self, position, verdict.cell()), verdict.mark());
        let was_winning = verdict.before() == Some(Value::Win(mover));
        let plain =
            facts.tell(&[&[R(MissesWin)], BLUNDERS, if was_winning { MISSES } else { &[] }], 1);
        let stood = facts.cells(R(AllowsWin)).filter(|cells| {
            matches!(self.rules.variant(), Variant::Plain | Variant::Vanishing)
                && !facts.has(R(MissesWin))
                && !facts.has(R(LosesBlock))
                && cells.iter().all(|&cell| position.completes_line(mover.other(), cell))
        });
        match (stood, position.after(verdict.cell())) {
            (Some(threats), _) => {
                let line = Facts::of(self, position, threats[0])
                    .cells(R(Block))
                    .unwrap_or_default()
                    .to_vec();
                let text = format!(
                    "It ignores {}'s threat to win at {}.",
                    mover.other(),
                    self.list(threats, "or")
                );
                Remark { text, cells: [&line, threats].concat() }
            }
            (_, Ok(next)) if plain.is_empty() && !line.is_empty() => {
                self.punishment(&facts, &next, verdict, line)
            }
            _ if plain.is_empty() => {
                self.as_pronoun("It", verdict.cell(), facts.unlike(better).tell(&[COSTS], 1))
            }
            _ => self.as_pronoun("It", verdict.cell(), plain),
        }
    }

    fn punishment(
        self,
        facts: &Facts,
        next: &Position,
        verdict: &ReviewedMove,
        line: &[Cell],
    ) -> Remark {
        let (this, mover, reply) = (self.name(verdict.cell()), verdict.mark(), self.name(line[0]));
        let other = mover.other();
        let text = match next.sent_to() {
            Some(board) => {
                format!("It sends {other} to the {board} board, where {other} can play {reply}.")
            }
            None if facts.has(R(GivesFreeMove)) => {
                format!("It gives {other} a free move, and {other} can play {reply}.")
            }
            None => format!("After {this}, {other} can play {reply}."),
        };
        let (opening, of_reply) =
            (Remark { text, cells: vec![line[0]] }, Facts::of(self, next, line[0]));
        let at_once = of_reply.tell(&[BLOWS, GAINS], 1);
        match self.payoff(next, line, other) {
            Some(ending) if self.rules.variant().line_loses() => {
                Remark::from(opening.text).then(ending)
            }
            Some(ending) if self.rules.variant().marks_vanish() => ending,
            Some(later) if at_once.is_empty() => opening.then(later),
            None if self.rules.variant().line_loses() => facts.tell(&[COSTS], 1).then(opening),
            _ => opening.then(self.as_pronoun(
                "That",
                line[0],
                if at_once.is_empty() {
                    of_reply.tell(&[CARE, &[I(Builds), I(Hinders)]], 1)
                } else {
                    at_once
                },
            )),
        }
    }

    /// What a line of play comes to: in misère the line that ends it, and else `mark`'s first gain.
    pub(super) fn payoff(self, start: &Position, line: &[Cell], mark: Mark) -> Option<Remark> {
        let (mut position, mut steps) = (start.clone(), Vec::new());
        for &cell in line {
            let next = position.after(cell).ok()?;
            steps.push((std::mem::replace(&mut position, next), cell));
        }
        if let Some(lost) =
            position.winning_lines().first().filter(|_| self.rules.variant().line_loses())
        {
            let (loser, cells) = (position.winner()?.other(), Vec::from_iter(lost.cells()));
            let text = format!(
                "With best play {loser} runs out of safe cells, and must make a line such as {}.",
                self.list(&cells, "and")
            );
            return Some(Remark { text, cells });
        }
        if self.rules.variant().marks_vanish() {
            return self.outlasting(&steps, mark);
        }
        steps.iter().filter(|(at, _)| at.to_move() == Some(mark)).find_map(|(at, cell)| {
            let gain = Some(Facts::of(self, at, *cell).tell(&[BLOWS, GAINS], 1))
                .filter(|gain| !gain.is_empty())?;
            Some(Remark {
                text: format!("If both play well, soon {mark}'s {}", gain.text),
                cells: vec![*cell],
            })
        })
    }

    /// How `mark` outlasts a block. The board soon looks quite different, so that block is named
    /// only with every move up to it.
    fn outlasting(self, steps: &[(Position, Cell)], mark: Mark) -> Option<Remark> {
        let (ply, block) = steps.iter().enumerate().find_map(|(ply, (at, cell))| {
            let block = *Facts::of(self, at, *cell).cells(R(OutlastsBlock))?.first()?;
            (at.to_move() == Some(mark)).then_some((ply, block))
        })?;
        let (start, other) = (&steps[0].0, mark.other());
        let last = self.name(self.rules.cells().find(|&cell| start.age(cell) == Some(0))?);
        let (shown, ending) = match ply < MOST_RECITED {
            true => (ply + 1, format!("Then {other}'s block at {}", self.name(block))),
            false => (2, format!("In the end one of {other}'s blocks")),
        };
        let cells = Vec::from_iter(steps[..shown].iter().map(|step| step.1));
        let moves = Vec::from_iter(cells.iter().map(|&cell| self.name(cell))).join(", ");
        let text = format!(
            "After {last}, best play continues {moves}. {ending} has to vanish, and {mark} wins there."
        );
        Some(Remark { text, cells })
    }

    /// One move of a line of play.
    pub fn step(self, position: &Position, cell: Cell) -> Remark {
        let (facts, mover) =
            (Facts::of(self, position, cell), position.to_move().unwrap_or(Mark::X));
        let ending = facts.tell(&[&[R(CompletesLine)]], 1);
        let what = match if ending.is_empty() { facts.merits(2) } else { ending } {
            what if what.is_empty() => self.room_left(position, cell, mover),
            what => what,
        };
        let forced = self.no_way_out(position).map(|why| Remark::from(why.text));
        forced
            .unwrap_or_default()
            .then(format!("{mover} plays {}.", self.name(cell)))
            .then(self.as_pronoun("It", cell, what))
    }

    /// In misère, the cells that a move leaves its own side.
    fn room_left(self, position: &Position, cell: Cell, mover: Mark) -> Remark {
        let next = position.after(cell).ok().filter(|_| self.rules.variant().line_loses());
        let Some(next) = next.filter(|next| !next.is_over()) else { return Remark::default() };
        let cells =
            Vec::from_iter(next.legal_moves().filter(|&free| !next.completes_line(mover, free)));
        match cells.len() {
            0 => format!("Now {mover} has no safe cell left.").into(),
            count @ 4.. => format!("{mover} still has {count} safe cells.").into(),
            _ => Remark {
                text: format!("Now only {} would be safe for {mover}.", self.list(&cells, "or")),
                cells,
            },
        }
    }

    /// Whether a move ignores a threat that could be seen.
    pub fn is_careless(self, position: &Position, cell: Cell) -> bool {
        let facts = Facts::of(self, position, cell);
        [R(CompletesLine), R(AllowsWin), I(IgnoresRow), R(AllowsFork), R(AllowsOutlasting)]
            .into_iter()
            .any(|point| facts.has(point))
    }

    /// If a move is one that breaks a defence, how.
    pub fn blow(self, position: &Position, cell: Cell) -> Option<Remark> {
        Some(Facts::of(self, position, cell).tell(&[BLOWS], 1)).filter(|blow| !blow.is_empty())
    }
}

/// What follows `first` in a line, if the line starts with it.
fn replies(line: &[Cell], first: Cell) -> &[Cell] {
    line.strip_prefix(&[first]).unwrap_or_default()
}

pub fn look_at(ply: usize) -> String {
    format!("Look at move {}.", ply + 1)
}

/// Sums up a game that no move decided.
pub fn no_mistake(game: &Game, verdicts: &[ReviewedMove]) -> String {
    if let Some(how) = super::concession(game) {
        return format!("The game was not played out. {how}");
    }
    let is_proved = verdicts.iter().all(|verdict| verdict.before().is_some());
    match (verdicts.first().and_then(ReviewedMove::before), game.position().winner()) {
        (Some(Value::Win(winner)), _) => {
            format!("In this game {winner} can force a win from the very start.")
        }
        _ if is_proved && !game.position().is_over() => {
            "No mistakes so far: every move kept the draw. The game is not finished.".into()
        }
        _ if is_proved => "No mistakes: every move kept the draw. Well played!".into(),
        (_, Some(winner)) => format!(
            "I found no one move that lost this game: {winner} pulled ahead little by little."
        ),
        (_, None) => {
            "I found no large mistake, but this game is too large for me to prove every move."
                .into()
        }
    }
}

pub fn review_progress(percent: u8) -> String {
    format!("Looking back over the game: {percent}%")
}

/// How the game stands, for the side that is ahead.
pub fn standing(value: Option<Value>, for_x: f64) -> String {
    let leader = if for_x < 0.5 { Mark::O } else { Mark::X };
    match value {
        Some(Value::Draw) => super::BEST_PLAY_DRAWS.into(),
        Some(Value::Win(winner)) => format!("{winner} wins with best play"),
        None => format!("Estimate: {}% for {leader}", percent(for_x, leader)),
    }
}

pub fn place_in_review(shown: usize, total: usize, learner: Option<Mark>) -> String {
    let side = learner.map(|mark| format!(". You were {mark}")).unwrap_or_default();
    format!("{}{side}", super::looking_back(shown, total))
}

pub fn place_in_line(step: usize, steps: usize) -> String {
    format!("Step {step} of {steps}")
}

pub fn was_played(cell: Cell) -> String {
    format!("{cell}, the move that was played")
}
