//! The home screen and the list of games: rows of things to choose, and a focus among them.

use super::Target;
use super::pen::{Pen, columns, wrap};
use super::style::dim;
use noughts::Mark;
use noughts_app::view::{Action, Card, Choice, Chooser, Home, Picture};
use noughts_app::{Command, View, say};
use ratatui::style::Style;

const PICTURE_ROWS: u16 = 4;
const PICTURE_COLUMNS: usize = 5;
const CARDS_ACROSS: usize = 2;
/// The home screen's lines, without its gaps and the games to continue.
const HOME_LINES: u16 = 13;

/// The arrows move the focus along a row. On one that `chooses`, that makes the choice.
pub struct Row {
    pub commands: Vec<Command>,
    pub chosen: Option<usize>,
    pub chooses: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Focus {
    pub row: usize,
    pub column: usize,
}

impl Row {
    fn of<'a>(commands: impl IntoIterator<Item = &'a Command>) -> Row {
        Row { commands: commands.into_iter().cloned().collect(), chosen: None, chooses: false }
    }
}

/// A row may be empty, so that the others keep their numbers.
pub fn rows(view: &View) -> Vec<Row> {
    let of_actions = |actions: &[Action]| Row::of(actions.iter().map(|action| &action.command));
    let Some(home) = &view.home else {
        let cards = view
            .cards
            .chunks(CARDS_ACROSS)
            .map(|cards| Row::of(cards.iter().map(|card| &card.options)));
        return [of_actions(&view.actions)]
            .into_iter()
            .chain(cards)
            .chain([of_actions(&view.menu)])
            .collect();
    };
    let of_chooser = |chooser: &Chooser| Row {
        chosen: chooser.choices.iter().position(|choice| choice.is_chosen),
        chooses: true,
        ..Row::of(chooser.choices.iter().map(|choice| &choice.command))
    };
    vec![
        Row::of(view.cards.iter().map(|card| &card.open)),
        of_chooser(&home.games),
        of_chooser(&home.levels),
        of_chooser(&home.starters),
        Row::of([&home.play.command]),
        of_actions(&view.actions),
    ]
}

impl Focus {
    /// On Play, or on the latest game.
    pub fn first(view: &View) -> Focus {
        Focus {
            row: if view.home.is_some() { 4 } else { usize::from(!view.cards.is_empty()) },
            column: 0,
        }
    }

    fn within(self, row: usize) -> Option<usize> {
        (self.row == row).then_some(self.column)
    }
}

fn focused(is_so: bool) -> Style {
    if is_so { Style::new().reversed() } else { Style::new() }
}

impl Pen<'_> {
    pub fn home(&mut self, view: &View, home: &Home, focus: Focus) {
        let notice = if view.dialog.is_none() { view.notice.as_str() } else { "" };
        let cards = if view.cards.is_empty() { 0 } else { PICTURE_ROWS + 1 };
        let lines =
            HOME_LINES + cards + wrap(notice, self.rest.width).len().saturating_sub(1) as u16;
        let mut spare = self.rest.height.saturating_sub(lines);
        self.skip(spare.saturating_sub(6) / 2);
        let mut gap = |pen: &mut Pen| {
            pen.skip(spare.min(1));
            spare = spare.saturating_sub(1);
        };
        match notice {
            "" => self.line(
                &format!("{:^1$}", "N O U G H T S", self.rest.width.into()),
                Style::new().bold(),
            ),
            notice => self.text(notice, Style::new().italic(), 1),
        }
        if !view.cards.is_empty() {
            let x = self.put(0, &say!(view.language, "continue"), Style::new().bold(), None);
            self.put(x + 2, &view.detail, dim(), None);
            self.skip(1);
            self.cards(&view.cards, 3, focus.within(0), |card| &card.open);
        }
        for (row, chooser) in (1..).zip([&home.games, &home.levels, &home.starters]) {
            gap(self);
            self.chooser(chooser, focus.row == row);
        }
        gap(self);
        self.buttons(std::slice::from_ref(&home.play), focus.within(4));
        gap(self);
        self.buttons(&view.actions, focus.within(5));
    }

    pub fn list(&mut self, view: &View, focus: Focus) {
        let x = self.put(0, &view.title, Style::new().bold(), None);
        self.put(x + 2, if view.cards.is_empty() { "" } else { &view.detail }, dim(), None);
        self.skip(1);
        self.buttons(&view.actions, focus.within(0));
        self.text(if view.dialog.is_none() { &view.notice } else { "" }, Style::new().italic(), 1);
        let rows: Vec<&[Card]> = view.cards.chunks(CARDS_ACROSS).collect();
        let room = usize::from(self.rest.height / (PICTURE_ROWS + 1)).max(1);
        let first = focus.row.min(rows.len()).saturating_sub(room);
        for (row, cards) in (1..).zip(&rows).skip(first).take(room) {
            self.cards(cards, CARDS_ACROSS as u16, focus.within(row), |card| &card.options);
            self.skip(u16::from(row < first + room));
        }
        match view.menu.as_slice() {
            _ if first + room < rows.len() => self.line("↓", dim()),
            [] => self.text(&view.detail, dim(), 0),
            older => self.buttons(older, focus.within(rows.len() + 1)),
        }
    }

    fn cards(
        &mut self,
        cards: &[Card],
        across: u16,
        focus: Option<usize>,
        command: fn(&Card) -> &Command,
    ) {
        let width = self.rest.width / across;
        for (index, card) in cards.iter().enumerate() {
            let mut pen = self.part(index as u16 * width, width - 1, PICTURE_ROWS);
            pen.target(Target::Command(command(card).clone()));
            pen.part(0, 9, PICTURE_ROWS).picture(&card.picture);
            let mut pen = pen.part(10, width, PICTURE_ROWS);
            pen.line(&card.title, focused(focus == Some(index)).bold());
            pen.line(&card.players, Style::new());
            pen.line(&card.state, Style::new());
            pen.line(&card.age, dim());
        }
        self.skip(PICTURE_ROWS);
    }

    fn chooser(&mut self, chooser: &Chooser, has_focus: bool) {
        let x = self.put(
            0,
            &format!("{}{}", if has_focus { "▸ " } else { "" }, chooser.heading),
            Style::new().bold(),
            None,
        );
        self.put(x + 2, &chooser.about, dim(), None);
        self.skip(1);
        let needed = |choice: &Choice| (columns(&choice.label) + 2).max(9);
        let (choices, room) = (&chooser.choices, self.rest.width);
        let even = room / choices.len() as u16;
        let spare = room.saturating_sub(choices.iter().map(needed).sum()) / choices.len() as u16;
        let are_even = choices.iter().all(|choice| needed(choice) <= even);
        let width_of = |choice| if are_even { even } else { needed(choice) + spare };
        let mut x =
            if are_even { 0 } else { room.saturating_sub(choices.iter().map(width_of).sum()) / 2 };
        let pictures = if chooser.choices.iter().any(|choice| choice.picture.is_some()) {
            PICTURE_ROWS
        } else {
            0
        };
        for choice in &chooser.choices {
            let width = width_of(choice);
            let mut pen = self.part(x, width, pictures + 1);
            x += width;
            pen.target(Target::Command(choice.command.clone()));
            choice
                .picture
                .iter()
                .for_each(|picture| pen.part((width - 9) / 2, 9, pictures).picture(picture));
            pen.skip(pictures);
            let (label, style) = match choice.is_chosen {
                true => (
                    format!("[{}]", choice.label),
                    focused(has_focus).patch(pen.tint(Some(Mark::X))).bold(),
                ),
                false => (choice.label.clone(), Style::new()),
            };
            pen.put(width.saturating_sub(columns(&label)) / 2, &label, style, None);
        }
        self.skip(pictures + 1);
    }

    fn buttons(&mut self, actions: &[Action], focus: Option<usize>) {
        let label = |action: &Action, with_about: bool| {
            let about = if with_about && !action.about.is_empty() {
                format!(": {}", action.about)
            } else {
                String::new()
            };
            let pad = if action.is_suggested { "        " } else { " " };
            format!("[{pad}{}{about}{pad}]", action.label)
        };
        let width = |with_about| {
            actions.iter().map(|action| columns(&label(action, with_about))).sum::<u16>()
        };
        let with_about = width(true) + 4 <= self.rest.width;
        let gap = self.rest.width.saturating_sub(width(with_about)) / actions.len() as u16;
        let mut x = gap / 2;
        for (index, action) in actions.iter().enumerate() {
            let target = Some(Target::Command(action.command.clone()));
            x = gap
                + self.put(
                    x,
                    &label(action, with_about),
                    focused(focus == Some(index)).bold(),
                    target,
                );
        }
        self.skip(1);
    }

    /// The middle of the action, a character to a cell; or in Ultimate, to a small board.
    fn picture(&mut self, picture: &Picture) {
        let boards =
            (0..).zip(&picture.small_boards).filter_map(|(index, mark)| Some((index, (*mark)?)));
        let (width, height, marks, blank) = match picture.small_boards.is_empty() {
            true => (picture.width, picture.height, picture.marks.clone(), "·"),
            false => (3, 3, boards.collect(), "#"),
        };
        let window = |size: usize, most: usize, place: &dyn Fn(usize) -> usize| {
            let middle = marks
                .iter()
                .map(|&(index, _)| place(index))
                .sum::<usize>()
                .checked_div(marks.len());
            let first = middle
                .unwrap_or(size / 2)
                .saturating_sub((most - 1) / 2)
                .min(size.saturating_sub(most));
            first..size.min(first + most)
        };
        let across = window(width, PICTURE_COLUMNS, &|index| index % width);
        for row in window(height, PICTURE_ROWS.into(), &|index| index / width) {
            for (x, column) in
                ((PICTURE_COLUMNS - across.len()) as u16..).step_by(2).zip(across.clone())
            {
                match marks.iter().find(|&&(index, _)| index == row * width + column) {
                    Some(&(index, mark)) if picture.faded.contains(&index) => self.put(
                        x,
                        &mark.to_string().to_lowercase(),
                        self.tint(Some(mark)).dim(),
                        None,
                    ),
                    Some(&(_, mark)) => {
                        self.put(x, &mark.to_string(), self.tint(Some(mark)).bold(), None)
                    }
                    None => self.put(x, blank, dim(), None),
                };
            }
            self.skip(1);
        }
    }
}
