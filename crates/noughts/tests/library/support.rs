use noughts::{Cell, Computer, Game, Limits, Player, Position, Rules, SmallBoard, Status};
use std::collections::{HashMap, HashSet};

pub fn rules(name: &str) -> Rules {
    name.parse().unwrap()
}

pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn classic(board: &str) -> Position {
    Position::parse(Rules::CLASSIC, board).unwrap()
}

pub fn after(game: &str, moves: &str) -> Position {
    Game::from_moves(rules(game), moves).unwrap().position().clone()
}

pub fn every_position(rules: Rules) -> Vec<Position> {
    let mut all = vec![Position::new(rules)];
    let mut seen = HashSet::new();
    let mut next = 0;
    while let Some(position) = all.get(next).cloned() {
        let children = position.legal_moves().map(|cell| position.after(cell).unwrap());
        all.extend(children.filter(|child| seen.insert(child.clone())));
        next += 1;
    }
    all
}

pub fn play(rules: Rules, players: [Player; 2], seed: u64) -> Game {
    let mut computers = [Computer::new(players[0], seed), Computer::new(players[1], !seed)];
    let mut game = Game::new(rules);
    while let Some(mark) = game.position().to_move() {
        let choice = computers[mark as usize].choose(game.position(), Limits::new()).unwrap();
        game.play(choice.cell()).unwrap();
    }
    game
}

pub fn random_game(rules: Rules, seed: u64) -> Game {
    play(rules, [Player::Random; 2], seed)
}

/// The positions of seeded games that pass `is_wanted`, at most one from each game. Random play
/// leaves mostly trivial positions, so in two games of three the players win and block.
pub fn seeded_positions(
    rules: Rules,
    games: u64,
    is_wanted: impl Fn(&Position) -> bool,
) -> Vec<Position> {
    let of_game = |seed: u64| {
        let mut dice = [Player::Random, Player::Tactical].map(|player| Computer::new(player, seed));
        let mut position = Position::new(rules);
        while !position.is_over() && !is_wanted(&position) {
            let [random, tactical] =
                [0, 1].map(|i| dice[i].choose(&position, Limits::new()).unwrap().cell());
            let ends = |position: &Position| {
                position.legal_moves().any(|c| position.after(c).unwrap().is_over())
            };
            let next = position.after(random).unwrap();
            let is_careful = !seed.is_multiple_of(3) && (next.is_over() || ends(&next));
            position.play(if is_careful { tactical } else { random }).unwrap();
        }
        (!position.is_over()).then_some(position)
    };
    (0..games).filter_map(of_game).collect()
}

/// Plain minimax with a memory: the score for the side to move, as the textbook gives it.
#[derive(Default)]
pub struct PlainSearch(HashMap<Position, i32>);

impl PlainSearch {
    pub fn score_of_move(&mut self, position: &Position, cell: Cell) -> i32 {
        let next = position.after(cell).unwrap();
        let win = next.empty_count() as i32 + 1;
        match next.status() {
            Status::Playing(_) => -self.score(&next),
            Status::Won(mark) => {
                if position.to_move() == Some(mark) {
                    win
                } else {
                    -win
                }
            }
            Status::Drawn => 0,
        }
    }

    pub fn score(&mut self, position: &Position) -> i32 {
        if let Some(&score) = self.0.get(position) {
            return score;
        }
        let mut best = i32::MIN;
        for cell in position.legal_moves() {
            best = best.max(self.score_of_move(position, cell));
            if best == position.empty_count() as i32 {
                break;
            }
        }
        self.0.insert(position.clone(), best);
        best
    }
}

pub fn open_cells(position: &Position) -> usize {
    let closed = SmallBoard::all().filter(|&board| position.is_board_closed(board));
    position.empty_count()
        - closed.flat_map(SmallBoard::cells).filter(|&cell| position.get(cell).is_none()).count()
}
