//! Games on disk, and the samples that are drawn from them.
//!
//! A game is a line that names its rules, two bytes for its number of turns, and the turns. A turn is
//! the cell played, two bytes for the mover's chance, a count, and that many cells with a byte for
//! the weight of each. A cell is its column and its row.

use noughts::train::Verdict;
use noughts::{Cell, Position, Rules};
use std::ops::Range;

/// One game in so many is never learnt from, and shows how well the rest was.
const HELD_OUT: usize = 64;

pub struct Turn {
    pub played: Cell,
    pub verdict: Verdict,
}

impl Turn {
    pub fn unsearched(played: Cell) -> Turn {
        Turn { played, verdict: Verdict { chance: 0.5, moves: Vec::new() } }
    }
}

pub fn to_bytes(rules: Rules, turns: &[Turn]) -> Vec<u8> {
    let place = |cell: Cell| [cell.column() as u8, cell.row() as u8];
    let mut bytes = format!("{rules}\n").into_bytes();
    bytes.extend((turns.len() as u16).to_le_bytes());
    for Turn { played, verdict } in turns {
        let moves = verdict.moves.iter().map(|&(cell, weight)| (cell, (weight * 255.0) as u8));
        let moves = Vec::from_iter(moves.filter(|&(_, weight)| weight > 0));
        bytes.extend(place(*played));
        bytes.extend(((verdict.chance * f32::from(u16::MAX)) as u16).to_le_bytes());
        bytes.push(moves.len() as u8);
        bytes.extend(
            moves.into_iter().flat_map(|(cell, weight)| place(cell).into_iter().chain([weight])),
        );
    }
    bytes
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn bytes<const COUNT: usize>(&mut self) -> Option<[u8; COUNT]> {
        self.0.split_off(..COUNT)?.try_into().ok()
    }

    fn cell(&mut self) -> Option<Cell> {
        self.bytes().and_then(|[column, row]| Cell::new(column.into(), row.into()))
    }

    fn turn(&mut self) -> Option<Turn> {
        let (played, chance, [count]) =
            (self.cell()?, u16::from_le_bytes(self.bytes()?), self.bytes()?);
        let weighted = |_| Some((self.cell()?, f32::from(self.bytes::<1>()?[0]) / 255.0));
        let moves = (0..count).map(weighted).collect::<Option<_>>()?;
        Some(Turn {
            played,
            verdict: Verdict { chance: f32::from(chance) / f32::from(u16::MAX), moves },
        })
    }

    fn game(&mut self) -> Option<(Rules, Vec<Turn>)> {
        let line = self.0.split_off(..=self.0.iter().position(|&byte| byte == b'\n')?)?;
        let rules = str::from_utf8(line).ok()?.trim().parse().ok()?;
        let turns = (0..u16::from_le_bytes(self.bytes()?)).map(|_| self.turn());
        Some((rules, turns.collect::<Option<_>>()?))
    }
}

pub struct Sample<'a> {
    pub position: &'a Position,
    /// The mover's share of the point.
    pub label: f32,
    /// What the policy should be. The shares add up to 1.
    pub shares: &'a [(Cell, f32)],
}

pub struct Stored {
    position: Position,
    label: f32,
    shares: Range<u32>,
}

#[derive(Default)]
pub struct Samples {
    pub to_learn: Vec<Stored>,
    pub held_out: Vec<Stored>,
    shares: Vec<(Cell, f32)>,
}

impl Samples {
    pub fn get<'a>(&'a self, stored: &'a Stored) -> Sample<'a> {
        let shares = &self.shares[stored.shares.start as usize..stored.shares.end as usize];
        Sample { position: &stored.position, label: stored.label, shares }
    }

    /// `None` if the file is damaged.
    pub fn add(&mut self, file: &[u8], hindsight: f32) -> Option<()> {
        let (mut reader, mut count) = (Reader(file), 0);
        while !reader.0.is_empty() {
            let (rules, turns) = reader.game()?;
            let (mut position, labels) = (Position::new(rules), labels(&turns, hindsight));
            let list = if count % HELD_OUT == 0 { &mut self.held_out } else { &mut self.to_learn };
            for (Turn { played, verdict }, label) in turns.iter().zip(labels) {
                let (first, total) = (
                    self.shares.len() as u32,
                    verdict.moves.iter().map(|(_, weight)| weight).sum::<f32>(),
                );
                self.shares
                    .extend(verdict.moves.iter().map(|&(cell, weight)| (cell, weight / total)));
                if !verdict.moves.is_empty() {
                    list.push(Stored {
                        position: position.clone(),
                        label,
                        shares: first..self.shares.len() as u32,
                    });
                }
                position.play(*played).ok()?;
            }
            count += 1;
        }
        Some(())
    }
}

/// Each blends its own search's value with the next label, and so with the result.
fn labels(turns: &[Turn], hindsight: f32) -> Vec<f32> {
    let mut labels = Vec::from_iter(turns.iter().map(|turn| turn.verdict.chance));
    for (ply, turn) in turns.iter().enumerate().rev().skip(1) {
        // What follows a whim says nothing of the position before it.
        if turn.verdict.moves.first().is_some_and(|&(best, _)| best == turn.played) {
            labels[ply] += hindsight * (1.0 - labels[ply + 1] - labels[ply]);
        }
    }
    labels
}
