//! Fits the values to how games went, and the urgencies to the moves that the search found. Both
//! are linear, and are fitted by Adam.

use crate::adam::Adam;
use noughts::internal::Rng;
use noughts::train::{PAIRS, SHAPES, UNIT, Weights, chance, crosses, pairs};
use noughts::{Cell, Position};
use std::collections::BTreeMap;

const BATCH: usize = 128;
const BATCHES: usize = 2_500;
/// The pairs of the three weakest shapes. They are everywhere, so a value for them would depend on
/// the size of the board.
const QUIET_PAIRS: usize = 6;
/// The first pair with an open four, and with a five.
const FORK: usize = PAIRS - 2 * SHAPES + 1;
const FIVE: usize = PAIRS - SHAPES;

/// For the side to move and for the other, a number for each pair of shapes.
type Tables = [[f32; PAIRS]; 2];

pub struct Lesson {
    /// Each kind of free cell, as its pairs for both sides, and how many there are of it.
    kinds: Vec<([[u8; 6]; 2], f32)>,
    /// The kind of the move that was found.
    best: usize,
    label: f32,
    /// The search never asks for the value of a position with a forced move.
    is_forced: bool,
}

impl Lesson {
    pub fn new(position: &Position, best: Cell, label: f32) -> Lesson {
        let (mut counts, mut best_kind) = (BTreeMap::new(), None);
        for (cell, crosses) in crosses(position) {
            let mut kind = crosses.map(|cross| pairs(cross).map(|pair| pair as u8));
            kind.iter_mut().for_each(|pairs| pairs.sort_unstable());
            *counts.entry(kind).or_insert(0.0) += 1.0;
            best_kind = best_kind.or((cell == best).then_some(kind));
        }
        let is_forced = counts
            .keys()
            .any(|[mine, other]| usize::from(mine[5]) >= FORK || usize::from(other[5]) >= FIVE);
        let best = counts.keys().position(|&kind| Some(kind) == best_kind).unwrap_or(0);
        Lesson { kinds: counts.into_iter().collect(), best, label, is_forced }
    }
}

fn sum(tables: &Tables, kind: &[[u8; 6]; 2]) -> f32 {
    (0..2)
        .map(|side| kind[side].iter().map(|&pair| tables[side][usize::from(pair)]).sum::<f32>())
        .sum()
}

fn spread(slopes: &mut Tables, kind: &[[u8; 6]; 2], slope: f32) {
    (0..2).for_each(|side| {
        kind[side].iter().for_each(|&pair| slopes[side][usize::from(pair)] += slope)
    });
}

pub fn fit(lessons: &[Lesson], rng: &mut Rng) -> Weights {
    let quiet: Vec<&Lesson> = lessons.iter().filter(|lesson| !lesson.is_forced).collect();
    let (value, tempo) = descend(
        &quiet,
        QUIET_PAIRS,
        0.001,
        rng,
        |lesson, (tables, tempo), (slopes, tempo_slope)| {
            let lead = tempo
                + lesson.kinds.iter().map(|(kind, count)| count * sum(tables, kind)).sum::<f32>();
            let slope = (chance(lead) - lesson.label) / (1.0 + lead * lead).sqrt();
            lesson.kinds.iter().for_each(|(kind, count)| spread(slopes, kind, count * slope));
            *tempo_slope += slope;
        },
    );
    // A side that is lost plays to delay, which is no example.
    let hopeful: Vec<&Lesson> = lessons.iter().filter(|lesson| lesson.label > 0.02).collect();
    let (urgency, _) = descend(&hopeful, 1, 0.01, rng, |lesson, (tables, _), (slopes, _)| {
        let odds: Vec<f32> =
            lesson.kinds.iter().map(|(kind, count)| count * sum(tables, kind).exp()).collect();
        let total: f32 = odds.iter().sum();
        for (place, ((kind, _), odds)) in lesson.kinds.iter().zip(odds).enumerate() {
            spread(slopes, kind, odds / total - f32::from(place == lesson.best));
        }
    });
    let whole = |weight: f32| (weight * UNIT as f32).round() as i16;
    let [value, urgency] = [value, urgency].map(|tables| tables.map(|table| table.map(whole)));
    Weights { tempo: whole(tempo), value, urgency }
}

/// Finds tables and a constant, given each lesson's slopes. The pairs before `first` stay at 0. A pair
/// is a weight of its own plus one for each of its shapes, so that rare pairs learn from common ones.
fn descend(
    lessons: &[&Lesson],
    first: usize,
    rate: f32,
    rng: &mut Rng,
    add_slopes: impl Fn(&Lesson, &(Tables, f32), &mut (Tables, f32)),
) -> (Tables, f32) {
    const PER_SIDE: usize = PAIRS + SHAPES;
    let shapes = (0..SHAPES).flat_map(|high| (0..=high).map(move |low| [high, low]));
    let parts: Vec<(usize, usize, [usize; 3])> = (shapes.enumerate().skip(first))
        .flat_map(|(pair, [high, low])| {
            [0, 1].map(|side| {
                (side, pair, [pair, PAIRS + high, PAIRS + low].map(|part| side * PER_SIDE + part))
            })
        })
        .collect();
    let zeros = [0.0f32; 2 * PER_SIDE + 1];
    let (mut weights, mut adam, mut model) =
        (zeros, Adam::new(zeros.len(), 0.3), ([[0.0; PAIRS]; 2], 0.0));
    for batch in 0..BATCHES {
        let (mut slopes, mut gradient) = (([[0.0; PAIRS]; 2], 0.0), zeros);
        (0..BATCH).for_each(|_| add_slopes(rng.pick(lessons), &model, &mut slopes));
        gradient[2 * PER_SIDE] = slopes.1;
        for &(side, pair, of_side) in &parts {
            of_side.iter().for_each(|&part| gradient[part] += slopes.0[side][pair]);
        }
        adam.step(&mut weights, &gradient, rate * (1.0 - batch as f32 / BATCHES as f32));
        model.1 = weights[2 * PER_SIDE];
        for &(side, pair, of_side) in &parts {
            model.0[side][pair] = of_side.iter().map(|&part| weights[part]).sum();
        }
    }
    model
}
