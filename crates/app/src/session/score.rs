use crate::Seat;
use crate::view::Tally;
use crate::words::capitalised;
use noughts::{Mark, Status};

/// Two players, who keep their score as they swap sides.
#[derive(Clone, Debug)]
pub(super) struct Pairing {
    players: [Seat; 2],
    /// The first player has O.
    swapped: bool,
    wins: [u32; 2],
    draws: u32,
}

impl Pairing {
    pub fn new(x_and_o: [Seat; 2]) -> Pairing {
        // A person comes first on the scoreboard.
        let swapped = !x_and_o[0].is_human() && x_and_o[1].is_human();
        let [x, o] = x_and_o;
        let players = if swapped { [o, x] } else { [x, o] };
        Pairing { players, swapped, wins: [0; 2], draws: 0 }
    }

    /// Seats these players. If they are the same two, their score goes on.
    pub fn reseat(&mut self, x_and_o: [Seat; 2]) {
        let new = Pairing::new(x_and_o);
        if new.players == self.players {
            self.swapped = new.swapped;
        } else {
            *self = new;
        }
    }

    pub fn swap_sides(&mut self) {
        self.swapped = !self.swapped;
    }

    fn place(&self, mark: Mark) -> usize {
        mark as usize ^ usize::from(self.swapped)
    }

    pub fn seat(&self, mark: Mark) -> &Seat {
        &self.players[self.place(mark)]
    }

    pub fn people(&self) -> usize {
        self.players.iter().filter(|seat| seat.is_human()).count()
    }

    /// The computer's mark, when it plays one person.
    pub fn me(&self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.people() == 1 && !self.seat(mark).is_human())
    }

    pub fn record(&mut self, result: Status) {
        match result {
            Status::Won(mark) => self.wins[self.place(mark)] += 1,
            Status::Drawn => self.draws += 1,
            Status::Playing(_) => {}
        }
    }

    pub fn tallies(&self) -> Vec<Tally> {
        let player = |place: usize| {
            let name = match &self.players[place] {
                Seat::Human if self.people() == 1 => "You".into(),
                Seat::Human => format!("Player {}", place + 1),
                Seat::Computer(player) => capitalised(&player.to_string()),
                Seat::Outside(_) => "Bot".into(),
            };
            let mark = Mark::BOTH.into_iter().find(|&mark| self.place(mark) == place);
            Tally { name, mark, count: self.wins[place] }
        };
        vec![player(0), Tally { name: "Draws".into(), mark: None, count: self.draws }, player(1)]
    }
}
