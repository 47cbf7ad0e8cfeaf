use crate::support::*;
use noughts::coach::{Goal, Judgement, ReasonKind, Tree, judge, puzzle, reasons, review};
use noughts::{Cell, Game, Limits, Mark, Position, Rules, SmallBoard, Value};
use std::collections::{BTreeMap, BTreeSet};

/// The reasons defined again, by playing moves out on the public board.
mod plain {
    use super::*;

    pub fn next(position: &Position, cell: Cell) -> Position {
        position.after(cell).unwrap()
    }

    pub fn moves(position: &Position, test: impl Fn(Cell) -> bool) -> Vec<Cell> {
        position.legal_moves().filter(|&cell| test(cell)).collect()
    }

    /// Each free cell that would complete a line of `mark`, with the rest of its lines.
    fn completions(position: &Position, mark: Mark) -> BTreeMap<Cell, BTreeSet<Cell>> {
        let mut found = BTreeMap::<_, BTreeSet<_>>::new();
        for line in position.rules().lines() {
            let mut lacking = line.cells().filter(|&cell| position.get(cell) != Some(mark));
            if let (Some(cell), None) = (lacking.next(), lacking.next())
                && position.is_legal(cell)
            {
                found.entry(cell).or_default().extend(line.cells().filter(|&other| other != cell));
            }
        }
        found
    }

    fn threats(position: &Position, mark: Mark) -> Vec<Cell> {
        completions(position, mark).into_keys().collect()
    }

    fn rest(position: &Position, mark: Mark, cell: Cell) -> Vec<Cell> {
        completions(position, mark).remove(&cell).into_iter().flatten().collect()
    }

    fn made(position: &Position, cell: Cell) -> Vec<Cell> {
        let (me, after) = (position.to_move().unwrap(), next(position, cell));
        let counts = threats(position, me).is_empty() && threats(&after, me.other()).is_empty();
        if counts { threats(&after, me) } else { Vec::new() }
    }

    fn fork(position: &Position) -> Vec<Cell> {
        let cell = position.legal_moves().find(|&cell| made(position, cell).len() > 1);
        cell.map(|cell| [vec![cell], made(position, cell)].concat()).unwrap_or_default()
    }

    fn trap_with(position: &Position, cell: Cell) -> Option<Vec<Cell>> {
        let [block] = made(position, cell)[..] else { return None };
        Some(vec![cell, block, *fork(&next(&next(position, cell), block)).first()?])
    }

    fn trap(position: &Position) -> Vec<Cell> {
        let is_simpler = !fork(position).is_empty();
        position
            .legal_moves()
            .filter(|_| !is_simpler)
            .find_map(|cell| trap_with(position, cell))
            .unwrap_or_default()
    }

    fn bind(position: &Position) -> Vec<Cell> {
        let binds = |cell: &Cell| {
            let after = next(position, *cell);
            let is_quiet =
                !after.is_over() && Mark::BOTH.iter().all(|&mark| threats(&after, mark).is_empty());
            is_quiet && after.legal_moves().all(|reply| !fork(&next(&after, reply)).is_empty())
        };
        Vec::from_iter(position.legal_moves().find(binds))
    }

    /// The cells where `mark` would have two threats, were it its turn.
    fn ready_forks(position: &Position, mark: Mark) -> Vec<Cell> {
        let mut partners = BTreeMap::<Cell, BTreeSet<Cell>>::new();
        for line in position.rules().lines() {
            let lacking: Vec<Cell> =
                line.cells().filter(|&cell| position.get(cell) != Some(mark)).collect();
            if let [a, b] = lacking[..]
                && position.is_legal(a)
                && position.is_legal(b)
            {
                partners.entry(a).or_default().insert(b);
                partners.entry(b).or_default().insert(a);
            }
        }
        partners.into_iter().filter(|(_, others)| others.len() > 1).map(|(cell, _)| cell).collect()
    }

    pub fn reasons(position: &Position, cell: Cell) -> BTreeMap<String, Vec<Cell>> {
        let (rules, me, after) =
            (position.rules(), position.to_move().unwrap(), next(position, cell));
        let (them, has_won) = (me.other(), after.winner() == Some(me));
        let wins = |at: &Position| moves(at, |cell| next(at, cell).winner() == at.to_move());
        let squeezes = |at: &Position| {
            let loses = |at: &Position| {
                !at.is_over() && at.legal_moves().all(|c| next(at, c).winner().is_some())
            };
            moves(at, |cell| loses(&next(at, cell)))
        };
        let mut found = BTreeMap::new();
        let mut add = |kind: &str, applies: bool, cells: Vec<Cell>| {
            if applies && (!cells.is_empty() || kind == "gives_free_move" || kind == "win") {
                found.insert(kind.to_owned(), cells);
            }
        };
        if rules.is_misere() {
            let is_squeeze = squeezes(position).contains(&cell);
            let spoilt = threats(&after, me)
                .into_iter()
                .filter(|cell| !threats(position, me).contains(cell));
            add("completes_line", true, rest(position, me, cell));
            add("leaves_no_safe_cell", is_squeeze, after.legal_moves().collect());
            add("spoils_cell", !is_squeeze, spoilt.collect());
            add("allows_no_safe_cell", true, squeezes(&after));
            add("misses_no_safe_cell", !is_squeeze, squeezes(position));
            return found;
        }
        add("win", has_won, rest(position, me, cell));
        add("misses_win", !has_won, wins(position));
        add("allows_win", true, wins(&after));
        if rules.is_ultimate() {
            let target = SmallBoard::all().nth(cell.row() % 3 * 3 + cell.column() % 3).unwrap();
            add("wins_board", !has_won, rest(position, me, cell));
            add("saves_board", !has_won, rest(position, them, cell));
            add("gives_free_move", !after.is_over() && after.is_board_closed(target), Vec::new());
            add("gives_board", !after.is_board_closed(target), threats(&after, them));
            return found;
        }
        let (made, own_trap) = (made(position, cell), trap_with(position, cell));
        let is_safe = !has_won && wins(&after).is_empty() && fork(&after).is_empty();
        add("block", true, rest(position, them, cell));
        add("fork", made.len() > 1, made.clone());
        add("forces", made.len() == 1, made.clone());
        add("sets_trap", true, own_trap.iter().flatten().skip(1).copied().collect());
        add(
            "stops_fork",
            is_safe && threats(position, them).is_empty(),
            ready_forks(position, them),
        );
        add("allows_fork", true, fork(&after));
        add("allows_trap", true, trap(&after));
        add(
            "allows_bind",
            true,
            if is_safe && trap(&after).is_empty() { bind(&after) } else { Vec::new() },
        );
        add("misses_fork", made.len() < 2, fork(position));
        add("misses_trap", own_trap.is_none(), trap(position));
        found
    }

    pub fn wins_within(position: &Position, mark: Mark, plies: usize) -> bool {
        let mut outcomes =
            position.legal_moves().map(|cell| wins_within(&next(position, cell), mark, plies - 1));
        match position.to_move() {
            None => position.winner() == Some(mark),
            Some(_) if plies == 0 => false,
            Some(mover) if mover == mark => outcomes.any(|wins| wins),
            Some(_) => outcomes.all(|wins| wins),
        }
    }
}

/// Checks every move, and returns the kinds that were seen.
fn check_reasons(positions: &[Position]) -> BTreeSet<String> {
    let mut kinds = BTreeSet::new();
    for position in positions {
        for cell in position.legal_moves() {
            let found = reasons(position, cell)
                .into_iter()
                .map(|r| (r.kind().to_string(), r.cells().to_vec()));
            let found: BTreeMap<_, _> = found.collect();
            assert_eq!(found, plain::reasons(position, cell), "{cell} in {position:?}");
            kinds.extend(found.into_keys());
        }
    }
    kinds
}

#[test]
fn every_reason_on_3x3_matches_its_definition() {
    assert_eq!(check_reasons(&every_position(Rules::CLASSIC)).len(), 13);
    assert_eq!(check_reasons(&every_position(Rules::MISERE)).len(), 5);
}

#[test]
fn reasons_in_larger_games_match_their_definitions() {
    for (game, free, games, kinds) in [
        ("4,4,3", 12, 15, 9),
        ("6,5,4", 13, 12, 8),
        ("9,1,3", 5, 20, 5),
        ("4,4,3-misere", 6, 60, 5),
        ("ultimate", 25, 60, 7),
        ("ultimate-majority", 6, 60, 7),
    ] {
        let seen = check_reasons(&seeded_positions(rules(game), games, |p| open_cells(p) <= free));
        assert!(seen.len() >= kinds, "{game}: {seen:?}");
    }
}

#[test]
fn every_classic_mistake_has_a_concrete_reason() {
    use ReasonKind::*;
    let mut search = PlainSearch::default();
    for position in every_position(Rules::CLASSIC) {
        for cell in position.legal_moves() {
            let (before, after) =
                (search.score(&position).signum(), search.score_of_move(&position, cell).signum());
            let has = |kinds: &[ReasonKind]| {
                reasons(&position, cell).iter().any(|r| kinds.contains(&r.kind()))
            };
            assert_eq!(
                has(&[AllowsWin, AllowsFork, AllowsTrap, AllowsBind]),
                after < 0,
                "{cell} in {position}"
            );
            if (before, after) == (1, 0) {
                assert!(has(&[MissesWin, MissesFork, MissesTrap]), "{cell} in {position}");
            }
        }
    }
}

#[test]
fn a_review_agrees_with_plain_minimax() {
    for rules in ["classic", "misere", "4,3,3"].map(rules) {
        let mut search = PlainSearch::default();
        for game in (0..25).map(|seed| random_game(rules, seed)) {
            for (position, verdict) in game.positions().zip(review(&game, Limits::new())) {
                let best = search.score(&position).signum();
                let mut worth = |cell| search.score_of_move(&position, cell).signum();
                let for_mover = |value: Option<Value>| value.unwrap().for_mark(verdict.mark());
                assert_eq!(
                    (for_mover(verdict.before()), for_mover(verdict.after())),
                    (best, worth(verdict.cell()))
                );
                let is_mistake = verdict.before() != verdict.after();
                let better: BTreeSet<_> =
                    position.legal_moves().filter(|&c| is_mistake && worth(c) == best).collect();
                assert_eq!(verdict.better().iter().copied().collect::<BTreeSet<_>>(), better);
            }
        }
    }
}

#[test]
fn a_review_of_a_large_game_proves_the_end_and_leaves_the_start_unknown() {
    let game = Game::from_moves(Rules::GOMOKU, "h8 a1 i8 a3 j8 a5 k8 g8 l8").unwrap();
    let verdicts = review(&game, Limits::new().work(50_000));
    assert_eq!((verdicts[0].before(), verdicts[5].after()), (None, Some(Value::Win(Mark::X))));
}

#[test]
fn puzzles_are_borne_out_by_plain_search() {
    for (game, moves) in [
        ("classic", 1),
        ("classic", 2),
        ("classic", 3),
        ("misere", 2),
        ("5,4,4", 3),
        ("7,7,5", 2),
        ("ultimate", 3),
    ] {
        for seed in 0..3 {
            let mut position = puzzle(rules(game), Goal::WinIn(moves), seed, Limits::new())
                .unwrap()
                .position()
                .clone();
            let (me, mut plies) =
                (position.to_move().unwrap(), 2 * moves - usize::from(game != "misere"));
            assert!(
                plain::wins_within(&position, me, plies)
                    && !plain::wins_within(&position, me, plies - 1)
            );
            let mut goal = Goal::WinIn(moves);
            while !position.is_over() {
                let mut right = None;
                for cell in position.legal_moves() {
                    let (next, judgement) = (
                        plain::next(&position, cell),
                        judge(&position, goal, cell, Limits::new()).unwrap(),
                    );
                    assert_eq!(
                        plain::wins_within(&next, me, plies - 1),
                        !matches!(judgement, Judgement::Refuted(_))
                    );
                    match judgement {
                        Judgement::Refuted(line) => {
                            assert!(line.first().is_none_or(|&reply| !plain::wins_within(
                                &plain::next(&next, reply),
                                me,
                                plies.saturating_sub(2)
                            )))
                        }
                        Judgement::Solved => right = Some((next, goal)),
                        Judgement::Answered(defence, rest) => {
                            right = Some((plain::next(&next, defence), rest))
                        }
                    }
                }
                (position, goal) = right.unwrap();
                plies = plies.saturating_sub(2);
                assert!(
                    plies < 2 || !plain::wins_within(&position, me, plies - 2),
                    "the defence was not the best"
                );
            }
            assert_eq!(position.winner(), Some(me));
        }
    }
}

#[test]
fn a_saving_puzzle_has_one_answer_and_every_other_move_is_punished() {
    for (rules, seed) in ["classic", "misere"]
        .map(rules)
        .into_iter()
        .flat_map(|r| (0..10).map(move |seed| (r, seed)))
    {
        let position = puzzle(rules, Goal::Save, seed, Limits::new()).unwrap().position().clone();
        let mut search = PlainSearch::default();
        let mut saves = 0;
        for cell in position.legal_moves() {
            let is_safe = search.score_of_move(&position, cell) >= 0;
            match judge(&position, Goal::Save, cell, Limits::new()).unwrap() {
                Judgement::Refuted(line) => {
                    let end = line
                        .iter()
                        .fold(plain::next(&position, cell), |at, &cell| plain::next(&at, cell));
                    assert!(!is_safe && end.winner() == position.to_move().map(Mark::other));
                }
                judgement => saves += usize::from(judgement == Judgement::Solved && is_safe),
            }
        }
        assert_eq!(saves, 1, "{position}");
    }
    assert_eq!(puzzle(Rules::CLASSIC, Goal::WinIn(4), 0, Limits::new().work(20_000)), None);
}

#[test]
fn a_pruned_trees_bounds_hold_the_true_scores() {
    fn compare(pruned: &Tree, full: &Tree, search: &mut PlainSearch) {
        let score = *full.score().start();
        if let Some(mover) = full.position().to_move() {
            assert_eq!(
                full.value().unwrap().for_mark(mover),
                search.score(full.position()).signum()
            );
        }
        assert!(pruned.score().contains(&score) && pruned.visited() <= full.visited());
        for ((_, pruned), (_, full)) in pruned.children().iter().zip(full.children()) {
            compare(pruned, full, search);
        }
    }
    for start in [Rules::CLASSIC, Rules::MISERE].map(Position::new) {
        let (pruned, full) = (Tree::pruned(&start, 4).unwrap(), Tree::full(&start, 4).unwrap());
        assert_eq!(pruned.value(), Some(Value::Draw));
        compare(&pruned, &full, &mut PlainSearch::default());
    }
}
