use noughts::{Cell, Computer, Game, Limits, Player, Position, Rules};
use std::collections::HashSet;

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
