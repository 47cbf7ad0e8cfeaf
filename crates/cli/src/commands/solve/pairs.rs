//! The picture of a pairing.

use noughts::internal::Pairing;
use noughts::{Cell, Mark};
use noughts_report::text::wrapped;
use std::io::{self, Write};

pub fn draw(out: &mut impl Write, Pairing { position, pairs }: &Pairing) -> io::Result<()> {
    let rules = position.rules();
    let [first, reply] =
        Mark::BOTH.map(|mark| rules.cells().find(|&cell| position.get(cell) == Some(mark)));
    writeln!(out, "\n{}\n", wrapped("", &introduction(first.zip(reply).map(Into::into))))?;
    let mut pairs = pairs.clone();
    pairs.sort();
    let sign = |cell: Cell| {
        let number = pairs.iter().position(|pair| pair.contains(&cell)).map(|place| place + 1);
        let mark = position.get(cell).map(|mark| mark.to_string());
        format!("{:>4}", mark.or(number.map(|number| number.to_string())).unwrap_or(".".into()))
    };
    let letters = ('a'..).take(rules.width()).map(|letter| format!("{letter:>4}"));
    writeln!(out, "    {}", String::from_iter(letters))?;
    for (number, row) in (1..).zip(rules.rows()) {
        writeln!(out, "{number:>2} |{}", String::from_iter(row.cells().map(sign)))?;
    }
    Ok(())
}

/// Introduces a drawing of the pairs. They start from the empty board, or else after these two moves.
fn introduction(opening: Option<[Cell; 2]>) -> String {
    let start = match opening {
        None => "O has a pairing.".into(),
        Some([first, reply]) => format!(
            "Whatever X plays first, O has a reply that leaves a pairing: after {first}, it is {reply}."
        ),
    };
    format!(
        "{start} Each line that X could make has two cells with the same number, so O answers each with the other."
    )
}
