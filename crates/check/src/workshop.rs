//! The steps that build strategies, on a stack.

use crate::board::Board;
use crate::source::Source;
use crate::strategy::Strategy;
use crate::{Verdict, require};
use std::collections::HashMap;

const PAIR: usize = 6;
const PAIRING: usize = 7;
const UNPAIR: usize = 8;
const TAKE: usize = 9;
const EITHER: usize = 10;
const JOIN: usize = 11;
const MIRROR: usize = 12;
const KEEP: usize = 13;
const RECALL: usize = 14;
const DROP: usize = 15;

const TALLEST_STACK: usize = 1 << 10;
const SLOTS: usize = 1 << 16;

#[derive(Default)]
pub struct Workshop {
    stack: Vec<Strategy>,
    kept: HashMap<usize, Strategy>,
    /// Each pairing is written as changes to the last, which is this.
    pub pairs: Vec<[usize; 2]>,
}

impl Workshop {
    pub fn pop(&mut self) -> Verdict<Strategy> {
        Ok(self.stack.pop().ok_or("the stack has too few strategies")?)
    }

    fn top(&self) -> Verdict<Strategy> {
        Ok(*self.stack.last().ok_or("the stack has too few strategies")?)
    }

    pub fn follow(&mut self, step: usize, board: &Board, source: &mut Source) -> Verdict {
        let mut below = |limit| source.number_below(limit);
        let strategy = match step {
            PAIR => Strategy::of_pairs(board, &[[below(board.area)?, below(board.area)?]])?,
            PAIRING => {
                for _ in 0..below(board.area + 1)? {
                    let [first, second] = [below(board.area)?, below(board.area)?];
                    self.pairs
                        .retain(|pair| pair.iter().all(|&cell| cell != first && cell != second));
                    self.pairs.extend((first != second).then_some([first, second]));
                }
                Strategy::of_pairs(board, &self.pairs)?
            }
            TAKE => self.pop()?.after_taking(board, below(board.area)?)?,
            EITHER => self.pop()?.either(self.pop()?),
            JOIN => self.pop()?.join(self.pop()?)?,
            MIRROR => self.top()?.mirrored(&board.symmetries[below(board.symmetries.len())?]),
            RECALL => *self.kept.get(&below(SLOTS)?).ok_or("no strategy is kept there")?,
            KEEP => return Ok(_ = self.kept.insert(below(SLOTS)?, self.top()?)),
            UNPAIR => return Ok(_ = self.pairs.drain(..)),
            DROP => return self.pop().map(drop),
            _ => return Err(format!("step {step} has no place here")),
        };
        self.stack.push(strategy);
        require(self.stack.len() <= TALLEST_STACK, "the stack has too many strategies")
    }
}
