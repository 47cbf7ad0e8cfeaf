use noughts::internal::{BestLine, Rng, best_lines};
use noughts::{Game, Limits, Mark, Position, Rules, Value, analyse};

fn lines(position: &Position, count: usize, work: u64, memory: usize) -> Vec<BestLine> {
    let mut analysis = analyse(position, Limits::new().work(work));
    let lines = best_lines(position, &mut analysis, count, work, Limits::new().memory(memory));
    for line in &lines {
        let found = analysis.moves().iter().find(|found| found.cell() == line.moves[0]).unwrap();
        assert_eq!(found.value(), line.value);
        let end = line.moves.iter().fold(position.clone(), |at, &cell| at.after(cell).unwrap());
        assert!(
            line.plies.is_none_or(|plies| !end.is_over() || plies == line.moves.len()),
            "{position} {line:?}"
        );
    }
    let sign = if position.to_move() == Some(Mark::X) { -1.0 } else { 1.0 };
    assert!(lines.is_sorted_by_key(|line| sign * line.chance), "{lines:?}");
    lines
}

#[test]
fn on_3x3_the_lines_are_those_of_the_best_scores_and_end_as_they_say() {
    let mut rng = Rng::new(1);
    for game in ["classic", "misere"].repeat(30) {
        let mut position = Position::new(game.parse().unwrap());
        while !position.is_over() {
            let analysis = analyse(&position, Limits::new());
            let image = |cell| position.after(cell).unwrap().canonical().to_string();
            let mut scores = Vec::from_iter(
                analysis.moves().iter().map(|found| (-found.score().unwrap(), image(found.cell()))),
            );
            scores.sort();
            scores.dedup();
            let found = lines(&position, 3, 20_000, 1 << 20);
            assert_eq!(found.len(), scores.len().min(3));
            for (line, (score, _)) in found.iter().zip(&scores) {
                assert!(scores.contains(&(*score, image(line.moves[0]))));
                let end =
                    line.moves.iter().fold(position.clone(), |at, &cell| at.after(cell).unwrap());
                assert_eq!(end.winner().map_or(Value::Draw, Value::Win), line.value.unwrap());
            }
            position.play(rng.pick(&Vec::from_iter(position.legal_moves()))).unwrap();
        }
    }
}

#[test]
fn in_gomoku_a_win_leads_and_a_threat_is_met() {
    let at = |moves| Game::from_moves(Rules::GOMOKU, moves).unwrap().position().clone();
    let winning = lines(&at("h8 a1 i8 a3 j8 a5"), 3, 6_000, 1 << 24);
    assert_eq!((winning[0].value, winning[0].chance), (Some(Value::Win(Mark::X)), 1.0));
    let holding = lines(&at("h8 h7 i9 f9 g7"), 5, 6_000, 1 << 24);
    assert!(["f6", "j10"].contains(&holding[0].moves[0].to_string().as_str()), "{holding:?}");
    assert_eq!((holding.len(), holding[4].value), (5, Some(Value::Win(Mark::X))));
}

#[test]
fn ultimate_thinks_on_when_its_tree_is_full() {
    let position = Game::from_moves(Rules::ULTIMATE, "e5 d4 b2").unwrap().position().clone();
    let [short, long] = [20_000, 80_000].map(|work| lines(&position, 1, work, 1 << 17)[0].chance);
    assert!(short != long && (0.2..0.95).contains(&long), "{short} {long}");
}
