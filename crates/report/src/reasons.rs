//! The library's reasons for a move, as the sentences of an analysis.

use noughts::coach::{Reason, ReasonKind, ReasonKind::*, reasons};
use noughts::{Cell, Mark, Position, SmallBoard};

const MOST_NAMED: usize = 4;
/// The most telling first.
const FAULTS: [ReasonKind; 16] = [
    MissesWin,
    CompletesLine,
    LosesBlock,
    AllowsWin,
    AllowsFork,
    AllowsTrap,
    AllowsBind,
    AllowsNoSafeCell,
    AllowsOutlasting,
    MissesFork,
    MissesTrap,
    MissesNoSafeCell,
    MissesOutlasting,
    GivesBoard,
    GivesFreeMove,
    SpoilsCell,
];

/// The worst thing about a move that can be seen without a search.
pub fn fault(position: &Position, cell: Cell) -> Option<String> {
    let all = reasons(position, cell);
    let worst = FAULTS.iter().find_map(|&kind| all.iter().find(|reason| reason.kind() == kind))?;
    Some(sentence(position, cell, worst, &all))
}

/// One of a move's reasons, all of which are in `all`.
pub fn sentence(position: &Position, cell: Cell, reason: &Reason, all: &[Reason]) -> String {
    let (rules, mover) = (position.rules(), position.to_move().unwrap_or(Mark::X));
    let (this, other, cells) = (cell.to_string(), mover.other(), reason.cells());
    let (each, any) = (list(cells, "and"), list(cells, "or"));
    let at = |index: usize| cells.get(index).map(|&cell| cell.to_string()).unwrap_or_default();
    let threats = |cells: &[Cell]| {
        let count = if cells.len() == 2 { "two".into() } else { cells.len().to_string() };
        format!("{count} threats at once: {}", list(cells, "and"))
    };
    let board = SmallBoard::of(*cells.first().unwrap_or(&cell))
        .map(|board| board.to_string())
        .unwrap_or_default();
    let has_rows = rules.line_length() > 3;
    match reason.kind() {
        Win if rules.variant().has_small_boards() => format!("{this} wins the game."),
        Win => format!("{this} completes a line with {each}, and wins."),
        Block => format!("{this} blocks {other}'s line through {each}."),
        Fork if has_rows => {
            format!("{this} makes a double threat, to win at {any}. {other} can block only one.")
        }
        Fork => {
            format!("{this} makes a fork, with {}. {other} can block only one.", threats(cells))
        }
        Forces if has_rows => format!(
            "{this} makes {} in a row and threatens to win at {each}, so {other} must block there.",
            rules.line_length() - 1
        ),
        Forces => format!("{this} threatens to win at {each}, so {other} must block there."),
        SetsTrap => format!(
            "{this} makes {other} block at {}, and then {} makes two threats at once.",
            at(0),
            at(1)
        ),
        StopsFork if cells == [cell] => {
            format!("{this} takes the cell where {other} could make two threats at once.")
        }
        StopsFork => format!("{this} stops {other} from making two threats at once at {any}."),
        AllowsWin => format!("After {this}, {other} can win at {any}."),
        AllowsFork if all.iter().any(|reason| reason.kind() == Forces) => {
            format!(
                "After {this}, {other} must block at {}, and that makes {}.",
                at(0),
                threats(&cells[1..])
            )
        }
        AllowsFork => {
            format!("After {this}, {other} can play {} and make {}.", at(0), threats(&cells[1..]))
        }
        AllowsTrap => format!(
            "After {this}, {other} can play {}. {mover} must block at {}, and then {} gives {other} two threats at once.",
            at(0),
            at(1),
            at(2)
        ),
        AllowsBind => format!(
            "After {this}, {other} can play {each}. Then, whatever {mover} does, {other} will make two threats at once."
        ),
        MissesWin => format!("{this} misses a win at {any}."),
        MissesFork => format!("{this} misses {}, which makes {}.", at(0), threats(&cells[1..])),
        MissesTrap => format!(
            "{this} misses {}: {other} would have to block at {}, and then {} makes two threats at once.",
            at(0),
            at(1),
            at(2)
        ),
        CompletesLine => format!("{this} completes a line with {each}, and here that loses."),
        LeavesNoSafeCell => {
            format!("{this} leaves {other} no safe cell: whatever {other} plays makes a line.")
        }
        AllowsNoSafeCell => {
            format!("After {this}, {other} can play {any} and leave {mover} no safe cell.")
        }
        MissesNoSafeCell => format!("{this} misses {any}, which leaves {other} no safe cell."),
        SpoilsCell => {
            format!("After {this}, {mover} has fewer safe cells: {any} would make a line.")
        }
        WinsBoard => format!("{this} wins the {board} board."),
        SavesBoard => format!("{this} blocks {other}'s line in the {board} board."),
        GivesFreeMove => format!("{this} gives {other} a free move, in any open board."),
        GivesBoard => {
            format!("{this} sends {other} to the {board} board, which {other} can win at {any}.")
        }
        OutlastsBlock => format!(
            "{this} makes a threat that {other} cannot stop: {other}'s block at {each} is about to vanish, and then {mover} wins there."
        ),
        AllowsOutlasting => format!(
            "After {this}, {other} can play {}. Then {mover}'s block at {} is about to vanish, and {other} wins there.",
            at(0),
            at(1)
        ),
        MissesOutlasting => format!(
            "{this} misses {}, which wins because {other}'s block at {} is about to vanish.",
            at(0),
            at(1)
        ),
        LosesBlock => {
            format!("{this} makes {mover}'s block at {each} vanish, and {other} can win there.")
        }
        _ => String::new(),
    }
}

/// "a1, b2 and c3".
fn list(cells: &[Cell], joint: &str) -> String {
    let named = if cells.len() <= MOST_NAMED + 1 { cells.len() } else { MOST_NAMED };
    let mut names: Vec<String> = cells[..named].iter().map(Cell::to_string).collect();
    let last = match cells.len() - named {
        0 => names.pop().unwrap_or_default(),
        more => format!("{more} more"),
    };
    if names.is_empty() { last } else { format!("{} {joint} {last}", names.join(", ")) }
}
