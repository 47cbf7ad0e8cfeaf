//! How a plan follows an attack, with fates that are made up.

use super::{Fate, Part, Plan, Prospect};
use crate::{Game, Limits, Mark, Position, Rules, Value};

struct Proof(Position, Plan);

impl Proof {
    /// X has two in a row and is to move.
    fn new() -> Proof {
        let start = Game::from_moves(Rules::GOMOKU, "h8 a1 h9 b3").unwrap().position().clone();
        let no_look = Limits::new().watch(|_| std::ops::ControlFlow::Break(()));
        let mut proof = Proof(start.clone(), Plan::new(&start, no_look, &mut |_| None));
        proof.attack("x", "h7 h10");
        proof.attack("o", "");
        proof
    }

    fn record(&mut self, name: &str, fate: Fate) {
        self.1.record(&Part::named(name, &self.0).unwrap(), &fate, &mut |_| None);
    }

    /// Each move seems to need twice the work of the last.
    fn attack(&mut self, name: &str, moves: &str) {
        let prospect = |(place, cell): (usize, &str)| Prospect {
            cell: cell.parse().unwrap(),
            effort: 1_000_000 << place,
        };
        self.record(
            name,
            Fate::Attack(moves.split_whitespace().enumerate().map(prospect).collect()),
        );
    }

    fn wanted(&self) -> Vec<String> {
        self.1.wanted().map(Part::to_string).collect()
    }
}

#[test]
fn an_attack_needs_every_defence_even_if_its_file_names_few() {
    let mut proof = Proof::new();
    assert_eq!(proof.wanted(), ["x-h7"]);
    proof.attack("x-h7", "h6");
    assert_eq!(proof.wanted().len(), 220);
    for name in proof.wanted() {
        assert_eq!(proof.1.solution(0).value(), None);
        proof.record(&name, Fate::Settled(true));
    }
    let solution = proof.1.solution(0);
    assert_eq!((solution.value(), solution.best()), (Some(Value::Win(Mark::X)), "h7".parse().ok()));
}

#[test]
fn attacks_that_fail_prove_nothing_and_make_way_for_every_move() {
    let mut proof = Proof::new();
    proof.attack("x-h7", "h6");
    proof.attack("x-h7-h6", "");
    assert_eq!(proof.wanted(), ["x-h10"]);
    proof.record("x-h10", Fate::Settled(false));
    assert!(!proof.1.solution(0).rules_out_win(Mark::X));
    assert_eq!(proof.wanted().iter().filter(|name| name.starts_with('x')).count(), 221);
}

#[test]
fn an_attack_that_grows_makes_way_for_another_and_is_taken_up_again() {
    let mut proof = Proof::new();
    proof.attack("x-h7", "h6 h10");
    assert_eq!(proof.wanted(), ["x-h10"]);
    proof.attack("x-h10", "h11 h7 g8");
    assert_eq!(proof.wanted()[..2], ["x-h7-h10", "x-h7-h6"]);
}
