//! Whether an estimate means what it says: of positions called 70%, are 70% of the points won?

use crate::table_head;
use anyhow::Result;
use noughts::internal::with_lead_scaled;
use noughts::{Computer, Limits, Mark, Player, Position, estimate};
use rand::seq::IteratorRandom;
use rand::{SeedableRng, rngs::SmallRng};

const GAMES: u64 = 300;
const WORK: u64 = 2_000;
/// Each band is for the side that is ahead, and a tenth wide.
const BANDS: usize = 5;

/// With `FIT` it plays other games, which are the ones that the engines' factors are fitted to.
pub fn in_self_play() -> Result<()> {
    let first_seed = if std::env::var_os("FIT").is_some() { GAMES } else { 0 };
    table_head(&["Game", "Called 50-60%", "60-70%", "70-80%", "80-90%", "90-100%", "Best factor"]);
    for game in crate::games_named(&["ultimate", "ultimate-majority", "gomoku", "9,9,4-misere"]) {
        // The positions, and the points that were won from them.
        let (mut bands, mut all) = ([(0.0, 0.0); BANDS], Vec::new());
        for seed in first_seed..first_seed + GAMES {
            let (chances, x_points) = play(Position::new(game.parse()?), seed)?;
            for chance in chances {
                let (chance, points) =
                    if chance < 0.5 { (1.0 - chance, 1.0 - x_points) } else { (chance, x_points) };
                let band = &mut bands[((chance * 10.0) as usize - BANDS).min(BANDS - 1)];
                *band = (band.0 + 1.0, band.1 + points);
                all.push((chance, points));
            }
        }
        let scores = bands.map(|(positions, points)| format!("{:.0}%", 100.0 * points / positions));
        println!("| {game} | {} | {:.2} |", scores.join(" | "), best_factor(&all));
    }
    Ok(())
}

/// What the engine's leads would be multiplied by to fit these results best.
fn best_factor(chances_and_points: &[(f32, f32)]) -> f32 {
    let error = |factor: f32| {
        let miss =
            |&(chance, points): &(f32, f32)| (with_lead_scaled(chance, factor) - points).powi(2);
        chances_and_points.iter().map(miss).sum::<f32>()
    };
    let factors = (1..80).map(|twentieths| twentieths as f32 / 20.0);
    factors.min_by(|&a, &b| error(a).total_cmp(&error(b))).unwrap_or(1.0)
}

/// X's chance in every third position after four random moves near the centre, and X's points.
fn play(mut position: Position, seed: u64) -> Result<(Vec<f32>, f32)> {
    let (mut rng, mut chances) = (SmallRng::seed_from_u64(seed), Vec::new());
    let mut experts = [0, 1].map(|side| Computer::new(Player::Expert, 2 * seed + side));
    let centre = position.rules().width() / 2;
    for ply in 0.. {
        let Some(mover) = position.to_move() else { break };
        let near = position
            .legal_moves()
            .filter(|cell| cell.row().abs_diff(centre).max(cell.column().abs_diff(centre)) <= 3);
        let cell = match near.choose(&mut rng).filter(|_| ply < 4) {
            Some(cell) => cell,
            None => experts[mover as usize].choose(&position, Limits::new().work(WORK))?.cell(),
        };
        if ply >= 4 && ply % 3 == 0 {
            chances.push(estimate(&position, Limits::new().work(WORK)).for_mark(Mark::X));
        }
        position.play(cell)?;
    }
    Ok((chances, position.winner().map_or(0.5, |winner| f32::from(winner == Mark::X))))
}
