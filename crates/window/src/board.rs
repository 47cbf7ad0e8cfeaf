//! The board: as large as the window allows, with a labelled button for every cell.

use crate::marks::{self, FADED};
use crate::theme::{Palette, animate};
use egui::accesskit::Role;
use egui::{
    Align2, Color32, CursorIcon, FontId, Id, Painter, Pos2, Rect, Sense, Stroke, StrokeKind, Ui,
    Vec2, WidgetInfo, vec2,
};
use noughts::{Cell, Mark};
use noughts_app::View;
use noughts_app::view::{Badge, Board, ScreenName, Square, Worth};

const MARK_SECONDS: f32 = 0.22;
/// A finger misses a cell that is narrower than this too often to be taken at its word.
const SURE_TOUCH: f32 = 37.0;
const VANISH_SECONDS: f32 = 0.45;
const STRIKE_SECONDS: f32 = 0.55;

/// The keyboard's place on the board. It is hidden while the mouse is in use.
pub struct Cursor {
    pub index: usize,
    pub is_visible: bool,
}

pub fn square_id(index: usize) -> Id {
    Id::unique(("square", index))
}

pub struct BoardArea<'a> {
    board: &'a Board,
    mover: Mark,
    palette: &'static Palette,
    painter: Painter,
    area: Rect,
    /// The side of one cell.
    side: f32,
    /// A mark that is set up is taken away as easily, so it needs no aiming.
    is_editing: bool,
}

impl<'a> BoardArea<'a> {
    pub fn new(ui: &Ui, view: &'a View) -> BoardArea<'a> {
        let (board, whole) = (&view.board, ui.max_rect());
        let room = whole.shrink((whole.size().min_elem() * 0.06).max(30.0));
        let cells = vec2(board.width as f32, board.height as f32);
        let side = (room.size() / cells).min_elem().floor().max(1.0);
        BoardArea {
            board,
            mover: view.status_mark.unwrap_or(Mark::X),
            palette: Palette::of(ui),
            painter: ui.painter().clone(),
            area: Rect::from_min_size((room.center() - cells * side / 2.0).round(), cells * side),
            side,
            is_editing: view.screen == ScreenName::Editor,
        }
    }

    /// Paints the board, and returns the cell that was clicked.
    pub fn show(&self, ui: &mut Ui, cursor: &mut Cursor) -> Option<Cell> {
        let (mut clicked, mut hovered) = (None, None);
        for (index, square) in self.board.squares.iter().enumerate() {
            // One stop for the Tab key, and not one for each cell.
            let sense = if index == cursor.index { Sense::click() } else { Sense::CLICK };
            let response = ui.interact(self.square(index), square_id(index), sense);
            response.widget_info(|| {
                WidgetInfo::labeled(Role::Button, square.is_playable, &square.label)
            });
            cursor.is_visible |= response.gained_focus();
            if square.is_playable && response.hovered() {
                ui.set_cursor_icon(CursorIcon::PointingHand);
                hovered = Some(index);
            }
            if response.clicked() && self.board.is_worth_asking(index) {
                let is_touch = ui.input(|input| {
                    input.events.iter().any(|event| matches!(event, egui::Event::Touch { .. }))
                });
                let is_aimed = cursor.is_visible && cursor.index == index;
                let aims = is_touch
                    && !self.is_editing
                    && self.side < SURE_TOUCH
                    && square.is_playable
                    && !is_aimed;
                clicked = (!aims).then_some(square.cell);
                *cursor = Cursor { index, is_visible: aims };
            }
        }
        let can_play = self.board.squares.iter().any(|square| square.is_playable);
        let cursor = (cursor.is_visible && can_play).then_some(cursor.index);
        self.paint(ui, cursor, cursor.or(hovered));
        clicked
    }

    fn paint(&self, ui: &Ui, cursor: Option<usize>, pointed_at: Option<usize>) {
        self.coordinates();
        self.boards_in_play(pointed_at.map(|index| &self.board.squares[index]));
        for (index, square) in self.board.squares.iter().enumerate() {
            self.cell(ui, index, square, pointed_at == Some(index));
        }
        self.grid();
        self.won_boards(ui);
        let progress =
            animate(ui, Id::unique("strike"), !self.board.strikes.is_empty(), STRIKE_SECONDS);
        for strike in &self.board.strikes {
            let (from, to) = (self.square(strike.from).center(), self.square(strike.to).center());
            let scale = self.side * if self.board.small_boards.is_empty() { 1.0 } else { 3.0 };
            let overshoot = (to - from).normalized() * scale * 0.38;
            let (from, to) = (from - overshoot, to + overshoot);
            let width = (scale * 0.04).max(2.5);
            marks::pen(&self.painter, vec![from, from.lerp(to, progress)], width, self.palette.ink);
        }
        if let Some(index) = cursor {
            self.outline(self.tile(index), 2.5, self.palette.ink);
        }
        if let Some(index) = pointed_at {
            let place = self.area.center_bottom() + vec2(0.0, 17.0);
            self.text(place, &self.board.squares[index].note, 14.0, self.palette.soft_ink);
        }
    }

    fn square(&self, index: usize) -> Rect {
        let place = vec2((index % self.board.width) as f32, (index / self.board.width) as f32);
        Rect::from_min_size(self.area.min + place * self.side, Vec2::splat(self.side))
    }

    /// A cell, less a margin inside the grid lines.
    fn tile(&self, index: usize) -> Rect {
        self.square(index).shrink((self.side * 0.06).max(1.5))
    }

    fn small_board(&self, index: usize) -> Rect {
        let corner = self.square(index / 3 * 27 + index % 3 * 3).min;
        Rect::from_min_size(corner, Vec2::splat(self.side * 3.0))
    }

    fn fill(&self, area: Rect, colour: Color32) {
        self.painter.rect_filled(area, self.side * 0.1, colour);
    }

    fn outline(&self, area: Rect, width: f32, colour: Color32) {
        self.painter.rect_stroke(
            area,
            self.side * 0.1,
            Stroke::new(width, colour),
            StrokeKind::Inside,
        );
    }

    fn text(&self, centre: Pos2, text: &str, size: f32, colour: Color32) {
        self.painter.text(centre, Align2::CENTER_CENTER, text, FontId::proportional(size), colour);
    }

    fn coordinates(&self) {
        let (size, colour) = ((self.side * 0.5).clamp(10.0, 15.0), self.palette.soft_ink);
        for (column, letter) in (0..self.board.width).zip('a'..) {
            self.text(
                self.square(column).center_top() - vec2(0.0, 15.0),
                &letter.to_string(),
                size,
                colour,
            );
        }
        for row in 0..self.board.height {
            let place = self.square(row * self.board.width).left_center() - vec2(15.0, 0.0);
            self.text(
                place,
                &(self.board.squares[row * self.board.width].cell.row() + 1).to_string(),
                size,
                colour,
            );
        }
    }

    /// The mover's boards are filled, and those that the pointed-at cell sends to are dashed.
    fn boards_in_play(&self, pointed_at: Option<&Square>) {
        for (index, small) in self.board.small_boards.iter().enumerate() {
            let area = self.small_board(index).shrink(self.side * 0.08);
            if small.is_active {
                self.fill(area, self.palette.wash(self.palette.mark(self.mover), 0.17));
            }
            if pointed_at.is_some_and(|square| square.sends_to.contains(&index)) {
                let corners = [
                    area.left_top(),
                    area.right_top(),
                    area.right_bottom(),
                    area.left_bottom(),
                    area.left_top(),
                ];
                let stroke = Stroke::new(2.5, self.palette.mark(self.mover.other()));
                self.painter.extend(egui::Shape::dashed_line(&corners, stroke, 8.0, 5.0));
            }
        }
    }

    fn cell(&self, ui: &Ui, index: usize, square: &Square, is_pointed_at: bool) {
        let (area, palette) = (self.square(index), self.palette);
        let progress = animate(ui, square_id(index), square.mark.is_some(), MARK_SECONDS);

        if let Some(colour) = square.mark.map(|mark| palette.mark(mark)) {
            if square.is_winning {
                self.fill(self.tile(index), palette.wash(colour, 0.27));
            } else if square.is_last {
                self.fill(self.tile(index), palette.wash(colour, 0.1));
                self.outline(self.tile(index), 1.5, palette.wash(colour, 0.55));
            }
        }
        if square.is_lit {
            self.fill(self.tile(index), palette.wash(palette.lit, 0.2));
            self.outline(self.tile(index), 3.0, palette.lit);
        }
        self.vanishing_mark(ui, index, square);
        match (square.mark, &square.badge) {
            (Some(mark), _) if let Some(number) = square.number => {
                self.numbered(area, mark, number, square.is_faded)
            }
            (Some(mark), _) => {
                let strength = if square.is_faded { FADED } else { 1.0 };
                let colour = palette
                    .wash(palette.mark(mark), if square.is_covered { 0.16 } else { strength });
                // Small marks need more of their cell to be told apart at a glance.
                let area = if self.side < 50.0 { area.expand(self.side * 0.08) } else { area };
                marks::draw(&self.painter, area, mark, colour, progress);
            }
            (None, Some(badge)) => self.badge(area, badge),
            (None, None) if is_pointed_at && square.is_playable => self.preview(index),
            (None, None) => {}
        }
    }

    /// X is square, and O is round. One that has not been played is hollow.
    fn numbered(&self, area: Rect, mark: Mark, number: usize, is_hollow: bool) {
        let (colour, panel) = (self.palette.mark(mark), self.palette.panel);
        let (fill, ink) = if is_hollow { (panel, colour) } else { (colour, panel) };
        let (margin, rounding) = if mark == Mark::X { (0.12, 0.14) } else { (0.08, 0.5) };
        let shape = area.shrink(self.side * margin);
        self.painter.rect(
            shape,
            self.side * rounding,
            fill,
            Stroke::new(2.0, colour),
            StrokeKind::Inside,
        );
        self.text(area.center(), &number.to_string(), self.side * 0.42, ink);
    }

    /// A faint mark, unless that could be taken for one of the faded ones.
    fn preview(&self, index: usize) {
        let colour = |strength| self.palette.wash(self.palette.mark(self.mover), strength);
        match self.board.squares.iter().any(|square| square.is_faded) {
            true => self.fill(self.tile(index), colour(0.16)),
            false => marks::draw(&self.painter, self.square(index), self.mover, colour(0.35), 1.0),
        }
    }

    /// A faded mark that has gone shrinks away.
    fn vanishing_mark(&self, ui: &Ui, index: usize, square: &Square) {
        let id = square_id(index).with("faded");
        if square.mark.is_some() {
            ui.data_mut(|data| {
                data.insert_temp(
                    id,
                    square.mark.filter(|_| square.is_faded && square.number.is_none()),
                )
            });
        }
        let left = 1.0 - animate(ui, id, square.mark.is_none(), VANISH_SECONDS);
        let gone = ui.data(|data| data.get_temp::<Option<Mark>>(id)).flatten();
        if let Some(mark) = gone.filter(|_| square.mark.is_none() && left > 0.0) {
            let colour = self.palette.wash(self.palette.mark(mark), FADED * left);
            let area = self.square(index).shrink(self.side * 0.35 * (1.0 - left));
            marks::draw(&self.painter, area, mark, colour, 1.0);
        }
    }

    fn badge(&self, area: Rect, badge: &Badge) {
        let colour = match badge.worth {
            Worth::Win => self.palette.good,
            Worth::Draw | Worth::Promising => self.palette.ink,
            Worth::Loss | Worth::Unknown => self.palette.soft_ink,
        };
        let tile = area.shrink(self.side * 0.06);
        match self.side >= 80.0 {
            _ if let Some(shade) = badge.shade => self.fill(
                tile,
                self.palette.good.gamma_multiply([0.0, 0.09, 0.2, 0.36][usize::from(shade)]),
            ),
            true => self.text(area.center(), &badge.long, self.side * 0.15 + 3.0, colour),
            false if badge.short == "!" => {
                self.fill(area.shrink(self.side * 0.12), colour);
                self.text(area.center(), &badge.short, self.side * 0.62, self.palette.panel);
            }
            false if matches!(badge.worth, Worth::Win | Worth::Promising) => {
                self.fill(tile, self.palette.wash(self.palette.good, 0.22));
                self.text(area.center(), &badge.short, self.side * 0.46, self.palette.good);
            }
            false => self.text(area.center(), &badge.short, self.side * 0.36, colour),
        }
    }

    fn grid(&self) {
        let weight = (self.side * 0.035).clamp(1.0, 9.0).round();
        if self.board.small_boards.is_empty() {
            self.lattice(self.area, self.side, 0.0, weight, self.palette.grid);
            if self.board.width.max(self.board.height) > 4 {
                let edge = Stroke::new(weight, self.palette.grid);
                self.painter.rect_stroke(self.area, 4.0, edge, StrokeKind::Middle);
            }
            return;
        }
        for (index, small) in self.board.small_boards.iter().enumerate() {
            let colour = self
                .palette
                .wash(self.palette.grid, if small.winner.is_some() { 0.3 } else { 1.0 });
            self.lattice(self.small_board(index), self.side, self.side * 0.2, 1.5, colour);
        }
        self.lattice(self.area, self.side * 3.0, 0.0, weight * 2.0, self.palette.soft_ink);
    }

    /// The inner lines of an area, `pitch` apart, which stop `inset` short of its edges.
    fn lattice(&self, area: Rect, pitch: f32, inset: f32, width: f32, colour: Color32) {
        for (along, across) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
            for step in 1..(area.size().dot(across) / pitch).round() as u8 {
                let start = area.min + across * pitch * f32::from(step);
                let ends =
                    vec![start + along * inset, start + along * (area.size().dot(along) - inset)];
                marks::pen(&self.painter, ends, width, colour);
            }
        }
    }

    fn won_boards(&self, ui: &Ui) {
        for (index, small) in self.board.small_boards.iter().enumerate() {
            let progress = animate(
                ui,
                Id::unique(("board", index)),
                small.winner.is_some(),
                MARK_SECONDS * 2.0,
            );
            let Some(mark) = small.winner else { continue };
            let (area, colour) = (self.small_board(index), self.palette.mark(mark));
            if small.is_winning {
                self.fill(area.shrink(self.side * 0.12), self.palette.wash(colour, 0.27));
            }
            marks::draw(&self.painter, area.expand(self.side * 0.2), mark, colour, progress);
        }
    }
}
