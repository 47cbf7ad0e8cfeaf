//! The coach's ideas, each against a definition that plays moves out on the public board.

use crate::plain_coach::{moves, next, ready_forks, rest, threats};
use crate::support::*;
use noughts::internal::{IdeaKind, IdeaKind::*, game_winning_cells, ideas};
use noughts::{Cell, Line, Mark, Player, Position, Rules, SmallBoard};
use std::collections::{BTreeMap, BTreeSet};

type Cells = BTreeSet<Cell>;

fn held(position: &Position, line: Line, mark: Option<Mark>) -> Cells {
    line.cells().filter(|&cell| position.get(cell) == mark).collect()
}

/// Each open row's marks and blocks. Two lines that hold the same marks, and overlap in all but an
/// end each, are both a mark short once their common free cell is played.
fn open_rows(position: &Position, mark: Mark) -> BTreeMap<Cells, Cells> {
    let length = position.rules().line_length();
    let is_near = |line: &Line| {
        held(position, *line, Some(mark)).len() + 2 == length
            && held(position, *line, None).len() == 2
    };
    let lines = Vec::from_iter(position.rules().lines().filter(|line| length > 3 && is_near(line)));
    let mut rows = BTreeMap::<Cells, Cells>::new();
    for (a, b) in lines.iter().flat_map(|&a| lines.iter().map(move |&b| (a, b))) {
        let (marks, free) =
            (held(position, a, Some(mark)), &held(position, a, None) | &held(position, b, None));
        if marks == held(position, b, Some(mark)) && free.len() == 3 {
            rows.entry(marks).and_modify(|blocks| *blocks = &*blocks & &free).or_insert(free);
        }
    }
    rows
}

fn open_lines(position: &Position, mark: Mark, cell: Cell) -> Vec<Line> {
    let is_open =
        |line: &Line| line.contains(cell) && held(position, *line, Some(mark.other())).is_empty();
    position.rules().lines().filter(is_open).collect()
}

fn fullest(position: &Position, mark: Mark, cell: Cell) -> Cells {
    let all = Vec::from_iter(
        open_lines(position, mark, cell).into_iter().map(|line| held(position, line, Some(mark))),
    );
    all.iter()
        .filter(|longest| all.iter().all(|other| other.len() <= longest.len()))
        .flatten()
        .copied()
        .collect()
}

fn can_win(position: &Position) -> bool {
    position.legal_moves().any(|cell| next(position, cell).winner() == position.to_move())
}

/// The cells that each kind may have; an empty set is a kind that does not hold.
fn definitions(position: &Position, cell: Cell) -> Vec<(IdeaKind, Vec<Cells>)> {
    let (rules, me, after) = (position.rules(), position.to_move().unwrap(), next(position, cell));
    let them = me.other();
    let mut found = Vec::new();
    let mut add = |kind, holds: bool, cells: Vec<Cell>| {
        found.push((kind, Vec::from_iter(holds.then(|| Cells::from_iter(cells)))))
    };
    let (mine, theirs) = (fullest(position, me, cell), fullest(position, them, cell));
    if rules.is_misere() {
        let turned = |cell: Cell| {
            Cell::new(rules.width() - 1 - cell.column(), rules.height() - 1 - cell.row()).unwrap()
        };
        let is_mirrored = rules.cells().all(|spot| match turned(spot) == spot {
            true => after.get(spot) == Some(Mark::X),
            false => after.get(spot) == after.get(turned(spot)).map(Mark::other),
        });
        let (corner, refuges) = (
            rules.cells().next().unwrap(),
            moves(&after, |free| !threats(&after, them).contains(&free)),
        );
        let relieved = rest(position, them, cell);
        add(StaysSafe, true, threats(position, me));
        add(TakesCentre, is_mirrored && turned(cell) == cell, vec![corner, turned(corner)]);
        add(Mirrors, is_mirrored && turned(cell) != cell, vec![turned(cell)]);
        add(
            Crowds,
            relieved.is_empty() && refuges.len() < 3 && !threats(&after, them).is_empty(),
            refuges,
        );
        add(Relieves, true, relieved);
        add(
            KeepsApart,
            mine.is_empty(),
            rules.cells().filter(|&spot| position.get(spot) == Some(me)).collect(),
        );
        return found;
    }
    let room = open_lines(position, me, cell).into_iter().flat_map(Line::cells);
    add(TakesRoom, mine.is_empty(), room.filter(|&other| other != cell).collect());
    add(Builds, true, mine.into_iter().collect());
    add(Hinders, true, theirs.into_iter().collect());
    if rules.is_ultimate() {
        let (home, boards) = (SmallBoard::of(cell).unwrap(), Vec::from_iter(SmallBoard::all()));
        let of_boards = Rules::CLASSIC.lines().map(|line| {
            Vec::from_iter(line.cells().map(|member| boards[member.row() * 3 + member.column()]))
        });
        let pairs = Vec::from_iter(
            of_boards
                .filter(|line| line.contains(&home))
                .map(|line| Vec::from_iter(line.into_iter().filter(|&member| member != home))),
        );
        let won = |pair: &[SmallBoard], mark| {
            pair.iter().filter(|&&board| after.board_winner(board) == Some(mark)).count()
        };
        let thirds = pairs
            .iter()
            .filter(|pair| won(pair, me) == 1)
            .flatten()
            .filter(|&&board| !after.is_board_closed(board));
        let taking = |at: &Position| {
            Vec::from_iter(home.cells().filter(|&free| {
                !at.is_board_closed(home) && at.get(free).is_none() && at.completes_line(me, free)
            }))
        };
        let is_gift = |free: Cell| {
            let at = next(position, free);
            !at.is_over() && (at.sent_to().is_none() || !threats(&at, them).is_empty())
        };
        add(
            LinesUpBoards,
            after.board_winner(home) == Some(me),
            thirds.map(|board| board.centre()).collect(),
        );
        add(
            BreaksUpBoards,
            after.is_board_closed(home),
            pairs
                .iter()
                .filter(|pair| won(pair, them) == 2)
                .flatten()
                .map(|board| board.centre())
                .collect(),
        );
        add(
            ThreatensBoard,
            true,
            taking(&after).into_iter().filter(|taken| !taking(position).contains(taken)).collect(),
        );
        add(StaysSafe, !can_win(&after), moves(position, |free| can_win(&next(position, free))));
        add(Corners, !can_win(&after), moves(&after, |free| can_win(&next(&after, free))));
        add(GivesNothing, !is_gift(cell), moves(position, is_gift));
        add(SendsSafely, !is_gift(cell), after.legal_moves().collect());
        return found;
    }
    let made =
        Vec::from_iter(open_rows(&after, me).into_keys().filter(|marks| marks.contains(&cell)));
    let others = Vec::from_iter(made.iter().flatten().copied().filter(|&other| other != cell));
    let mut spans = rules.rows().chain(rules.columns()).chain(rules.diagonals());
    let is_straight =
        spans.any(|span| span.contains(cell) && others.iter().all(|&other| span.contains(other)));
    let (forks, forced) = (ready_forks(&after, them), threats(&after, me));
    add(OpensRow, is_straight, others.clone());
    add(OpensTwoRows, !is_straight, others);
    add(DelaysFork, forced.len() == 1 && !can_win(&after) && !forks.contains(&forced[0]), forks);
    let rows = |at: &Position, test: &dyn Fn(&Cells) -> bool| {
        open_rows(at, them)
            .iter()
            .filter(|row| test(row.1))
            .map(|(marks, blocks)| marks | blocks)
            .collect()
    };
    found.push((BlocksRow, rows(position, &|blocks| blocks.contains(&cell))));
    found.push((IgnoresRow, rows(&after, &|_| forced.is_empty())));
    found
}

/// Returns the number of kinds that were seen.
fn check(positions: &[Position]) -> usize {
    let mut seen = BTreeSet::new();
    for (position, cell) in
        positions.iter().flat_map(|at| at.legal_moves().map(move |cell| (at, cell)))
    {
        let mut found = BTreeMap::from_iter(
            ideas(position, cell).into_iter().map(|idea| (idea.kind, Cells::from_iter(idea.cells))),
        );
        seen.extend(found.keys().copied());
        for (kind, allowed) in
            definitions(position, cell).into_iter().filter(|_| !next(position, cell).is_over())
        {
            let cells = found.remove(&kind).unwrap_or_default();
            assert!(
                allowed.contains(&cells) || allowed.is_empty() && cells.is_empty(),
                "{kind:?} of {cell} in {position}: {cells:?}, not {allowed:?}"
            );
        }
        assert!(found.is_empty(), "{found:?} of {cell} in {position}");
    }
    seen.len()
}

fn late_positions(game: &str, games: u64, plies: usize) -> Vec<Position> {
    let of_game = |seed| {
        let game = play(rules(game), [Player::Easy, Player::Medium], seed);
        Vec::from_iter(game.positions().skip(game.moves().len().saturating_sub(plies)))
    };
    (0..games).flat_map(of_game).collect()
}

#[test]
fn every_idea_on_3x3_matches_its_definition() {
    assert_eq!([Rules::CLASSIC, Rules::MISERE].map(|rules| check(&every_position(rules))), [4, 6]);
}

#[test]
fn ideas_in_larger_games_match_their_definitions() {
    for (game, games, kinds) in [
        ("6,6,4", 12, 8),
        ("8,8,5", 4, 8),
        ("4,4,3-misere", 30, 5),
        ("ultimate", 12, 10),
        ("ultimate-majority", 6, 10),
    ] {
        assert_eq!(check(&late_positions(game, games, 8)), kinds, "{game}");
    }
}

#[test]
fn the_cells_that_would_win_ultimate_are_those_that_do_when_they_can_be_played() {
    let mut seen = 0;
    for position in late_positions("ultimate", 40, 6).iter().filter(|position| !position.is_over())
    {
        let winning = game_winning_cells(position, position.to_move().unwrap());
        seen += winning.len();
        let wins = |cell| next(position, cell).winner() == position.to_move();
        assert_eq!(moves(position, |cell| winning.contains(&cell)), moves(position, wins));
    }
    assert!(seen > 40);
}
