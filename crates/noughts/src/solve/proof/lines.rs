//! The lines that one side can still complete. The proofs know nothing else about the board.

use crate::bits::Bits;

/// A line that the other side has not blocked.
#[derive(Clone, Copy, Default)]
pub(super) struct OpenLine<B> {
    /// The cells that were free when the search began.
    pub cells: B,
    /// How many of them are free now.
    pub needs: u8,
    /// Which row, column or diagonal it lies on, and how far along.
    pub row: u8,
    pub place: u8,
}

/// A run of lines in a [`Stack`].
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn len(self) -> usize {
        self.end - self.start
    }

    /// The work of looking at a position with these lines, which is 1 unless the board is large.
    pub fn cost<B>(self) -> u64 {
        1 + (self.len() * size_of::<B>() / 1024) as u64
    }
}

/// The lines of every position on the path of the search. A position's lines lie above its
/// parent's, and are dropped by cutting the stack back.
pub(super) struct Stack<B> {
    slots: Vec<OpenLine<B>>,
    top: usize,
}

impl<B: Bits> Stack<B> {
    pub fn new(lines: Vec<OpenLine<B>>) -> Stack<B> {
        Stack { top: lines.len(), slots: lines }
    }

    pub fn top(&self) -> usize {
        self.top
    }

    /// Drops the lines that were pushed since the stack had this top.
    pub fn cut_back(&mut self, top: usize) {
        debug_assert!(top <= self.top, "the stack was cut below a position that is still searched");
        self.top = top;
    }

    pub fn get(&self, span: Span) -> &[OpenLine<B>] {
        debug_assert!(span.end <= self.top, "these lines have been dropped");
        &self.slots[span.start..span.end]
    }

    /// Pushes what `change` makes of each line, where it says to keep it.
    #[inline]
    pub fn push(
        &mut self,
        from: Span,
        mut change: impl FnMut(OpenLine<B>) -> (OpenLine<B>, bool),
    ) -> Span {
        let (start, most) = (self.top, from.end - from.start);
        if self.slots.len() < start + most {
            self.slots.resize(2 * (start + most), OpenLine::default());
        }
        let (old, new) = self.slots.split_at_mut(start);
        let mut kept = 0;
        for &line in &old[from.start..from.end] {
            // Without a branch: whether a line is kept cannot be predicted.
            let (line, is_kept) = change(line);
            new[kept] = line;
            kept += usize::from(is_kept);
        }
        self.top = start + kept;
        Span { start, end: self.top }
    }

    pub fn keeping(&mut self, from: Span, mut is_kept: impl FnMut(OpenLine<B>) -> bool) -> Span {
        self.push(from, |line| (line, is_kept(line)))
    }

    /// The lines after the other side takes `cell`.
    pub fn blocked(&mut self, from: Span, cell: B) -> Span {
        self.keeping(from, |line| !line.cells.meets(cell))
    }

    /// The lines after their owner takes `cell`, which leaves `free`.
    pub fn advanced(&mut self, from: Span, cell: B, free: B) -> Span {
        let advance = |line: OpenLine<B>| OpenLine {
            needs: line.needs - u8::from(line.cells.meets(cell)),
            ..line
        };
        let span = self.push(from, |line| (advance(line), true));
        self.drop_supersets(span, free)
    }

    /// **Supersets.** A line that needs all the cells of another is never completed first, so it
    /// is dropped. Such lines overlap along a row, and so are neighbours in the list.
    pub fn drop_supersets(&mut self, span: Span, free: B) -> Span {
        debug_assert!(span.end == self.top, "only the newest lines can shrink");
        let lines = &mut self.slots[span.start..span.end];
        let mut kept = lines.len().min(1);
        for index in 1..lines.len() {
            let (line, previous) = (lines[index], lines[kept - 1]);
            if !(line.cells & free).meets(!previous.cells) {
                lines[kept - 1] = line;
            } else if (previous.cells & free).meets(!line.cells) {
                lines[kept] = line;
                kept += 1;
            }
        }
        self.top = span.start + kept;
        Span { end: self.top, ..span }
    }
}

/// What one pass over a side's lines shows.
#[derive(Clone, Copy, Default)]
pub(super) struct Survey<B> {
    /// Every cell of the lines, taken or free.
    pub cells: B,
    /// The cells on two or more lines.
    pub shared: B,
    /// The free cells that complete a line.
    pub winning: B,
    /// The free cells that leave a line one short.
    pub forcing: B,
    /// The free cells that leave two lines one short. The two then lack different cells, because
    /// lines that need the same two cells are neighbours in `Rules::lines`, and so one of them has
    /// been dropped as a superset.
    pub forking: B,
}

impl<B: Bits> Survey<B> {
    #[inline]
    pub fn of(lines: &[OpenLine<B>], free: B) -> Survey<B> {
        let mut all = Survey::<B>::default();
        for line in lines {
            let needing = |needs| if line.needs == needs { line.cells & free } else { B::NONE };
            all.shared = all.shared | all.cells & line.cells;
            all.cells = all.cells | line.cells;
            all.winning = all.winning | needing(1);
            all.forking = all.forking | all.forcing & needing(2);
            all.forcing = all.forcing | needing(2);
        }
        let threats = |fork| cells_with(lines, B::bit(fork), 2, free) & !B::bit(fork);
        debug_assert!(
            all.winning.any() || all.forking.members().all(|fork| threats(fork).has_two()),
            "a fork is made of two copies of one line"
        );
        all
    }
}

/// The cells that lie on all of the lines through `cell`.
pub(super) fn companions<B: Bits>(lines: &[OpenLine<B>], cell: B) -> B {
    let of_line = |line: &OpenLine<B>| if line.cells.meets(cell) { line.cells } else { !B::NONE };
    lines.iter().fold(!cell, |all, line| all & of_line(line))
}

/// The free cells of the lines through `cell` that need at most `needs` more.
pub(super) fn cells_with<B: Bits>(lines: &[OpenLine<B>], cell: B, needs: u8, free: B) -> B {
    let through = lines.iter().filter(|line| line.needs <= needs && line.cells.meets(cell));
    through.fold(B::NONE, |all, line| all | line.cells & free)
}
