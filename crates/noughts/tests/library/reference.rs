//! The rules written again, as plainly as possible and sharing nothing with the library.

use noughts::{Mark, Rules, Status};

#[derive(Clone)]
pub struct Plain {
    pub rules: Rules,
    /// By row, then column.
    pub grid: Vec<Vec<Option<Mark>>>,
    pub last: Option<(usize, usize)>,
}

fn has_line(grid: &[Vec<Option<Mark>>], length: usize, mark: Mark) -> bool {
    let holds = |column: isize, row: isize| {
        grid.get(row as usize).and_then(|row| row.get(column as usize)) == Some(&Some(mark))
    };
    (0..grid.len() as isize).any(|row| {
        (0..grid[0].len() as isize).any(|column| {
            [(1, 0), (0, 1), (1, 1), (1, -1)].iter().any(|(right, down)| {
                (0..length as isize).all(|step| holds(column + right * step, row + down * step))
            })
        })
    })
}

fn line_maker(grid: &[Vec<Option<Mark>>], length: usize) -> Option<Mark> {
    Mark::BOTH.into_iter().find(|&mark| has_line(grid, length, mark))
}

impl Plain {
    pub fn new(rules: Rules) -> Plain {
        Plain { rules, grid: vec![vec![None; rules.width()]; rules.height()], last: None }
    }

    fn turn(&self) -> Mark {
        Mark::BOTH[self.grid.iter().flatten().flatten().count() % 2]
    }

    pub fn play(&mut self, column: usize, row: usize) {
        self.grid[row][column] = Some(self.turn());
        self.last = Some((column, row));
    }

    fn small(&self, across: usize, down: usize) -> Vec<Vec<Option<Mark>>> {
        (0..3).map(|row| self.grid[down * 3 + row][across * 3..][..3].to_vec()).collect()
    }

    fn is_closed(&self, across: usize, down: usize) -> bool {
        let small = self.small(across, down);
        line_maker(&small, 3).is_some() || small.iter().flatten().all(Option::is_some)
    }

    pub fn status(&self) -> Status {
        if !self.rules.is_ultimate() {
            return match line_maker(&self.grid, self.rules.line_length()) {
                Some(mark) if self.rules.is_misere() => Status::Won(mark.other()),
                Some(mark) => Status::Won(mark),
                None if self.grid.iter().flatten().all(Option::is_some) => Status::Drawn,
                None => Status::Playing(self.turn()),
            };
        }
        let large: Vec<Vec<_>> = (0..3)
            .map(|down| (0..3).map(|across| line_maker(&self.small(across, down), 3)).collect())
            .collect();
        let boards = |mark| large.iter().flatten().filter(|&&won| won == Some(mark)).count();
        let leader = Mark::BOTH.into_iter().find(|&mark| boards(mark) > boards(mark.other()));
        match (line_maker(&large, 3), leader) {
            (Some(mark), _) => Status::Won(mark),
            _ if (0..9).any(|b| !self.is_closed(b % 3, b / 3)) => Status::Playing(self.turn()),
            (_, Some(mark)) if self.rules == Rules::ULTIMATE_MAJORITY => Status::Won(mark),
            _ => Status::Drawn,
        }
    }

    pub fn legal_moves(&self) -> Vec<(usize, usize)> {
        if !matches!(self.status(), Status::Playing(_)) {
            return Vec::new();
        }
        let mut moves: Vec<_> = (0..self.rules.height())
            .flat_map(|row| (0..self.rules.width()).map(move |column| (column, row)))
            .filter(|&(column, row)| self.grid[row][column].is_none())
            .collect();
        if self.rules.is_ultimate() {
            let target = self.last.map(|(column, row)| (column % 3, row % 3));
            match target.filter(|&(across, down)| !self.is_closed(across, down)) {
                Some(target) => moves.retain(|&(column, row)| (column / 3, row / 3) == target),
                None => moves.retain(|&(column, row)| !self.is_closed(column / 3, row / 3)),
            }
        }
        moves
    }
}
