//! The rules: a board's cells, lines and symmetries. Cells are numbered in reading order from 0.

use crate::set::{Cells, Lines};
use std::collections::HashMap;

pub const X: usize = 0;
pub const O: usize = 1;
pub const SIDE_NAMES: [char; 2] = ['X', 'O'];

/// The cells of X, and of O.
pub type Position = [Cells; 2];

/// Where a turn or a reflection of the board takes each cell, and each line.
pub struct Symmetry {
    pub cells: Vec<usize>,
    pub lines: Vec<usize>,
}

pub struct Board {
    pub width: usize,
    pub area: usize,
    /// The cells of each line.
    pub lines: Vec<Vec<usize>>,
    /// For each cell, the lines that hold it: as a list, and as a set.
    pub lines_of: Vec<Vec<usize>>,
    pub through: Vec<Lines>,
    pub symmetries: Vec<Symmetry>,
}

impl Board {
    /// The sides are at most 20, and `length` is from 2 to the longer of them.
    pub fn new(width: usize, height: usize, length: usize) -> Board {
        let (area, mut lines) = (width * height, Vec::<Vec<usize>>::new());
        for (right, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            lines.extend((0..area).filter_map(|first| {
                let cell = |steps: usize| {
                    let column = (first % width).checked_add_signed(right * steps as isize)?;
                    let row = first / width + down * steps;
                    (column < width && row < height).then_some(row * width + column)
                };
                (0..length).map(cell).collect()
            }));
        }
        let lines_of =
            |cell| (0..lines.len()).filter(|&line| lines[line].contains(&cell)).collect();
        let lines_of: Vec<Vec<usize>> = (0..area).map(lines_of).collect();
        let numbers: HashMap<&Vec<usize>, usize> = lines.iter().zip(0..).collect();
        let symmetry = |number: usize| {
            let image = |cell: usize| {
                let column = if number & 1 == 0 { cell % width } else { width - 1 - cell % width };
                let row = if number & 2 == 0 { cell / width } else { height - 1 - cell / width };
                if number & 4 == 0 { row * width + column } else { column * width + row }
            };
            let line_image = |line: &Vec<usize>| {
                let mut cells: Vec<usize> = line.iter().map(|&cell| image(cell)).collect();
                cells.sort();
                numbers[&cells]
            };
            let cells = (0..area).map(image).collect();
            Symmetry { cells, lines: lines.iter().map(line_image).collect() }
        };
        let symmetries = (0..if width == height { 8 } else { 4 }).map(symmetry).collect();
        let through = lines_of.iter().map(|lines| Lines::of(lines.iter().copied())).collect();
        Board { width, area, lines_of, through, symmetries, lines }
    }

    pub fn name(&self, cell: usize) -> String {
        format!("{}{}", char::from(b'a' + (cell % self.width) as u8), cell / self.width + 1)
    }
}
