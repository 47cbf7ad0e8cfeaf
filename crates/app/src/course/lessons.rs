//! The lessons, whose sentences are in `locales/`. A test proves every step's answers.

use super::{Lesson, Step};
use crate::message;

pub static LESSONS: &[Lesson] = &[
    Lesson {
        name: "win",
        title: message!("lesson-win"),
        game: "classic",
        rule: message!("lesson-win.rule"),
        steps: &[
            Step {
                moves: "a1 a2 b1 c3",
                answers: "c1",
                question: message!("win-1"),
                moral: message!("win-1.moral"),
            },
            Step {
                moves: "c1 a1 b2 c2",
                answers: "a3",
                question: message!("win-2"),
                moral: message!("win-2.moral"),
            },
            Step {
                moves: "a1 b2 a3 a2 b3",
                answers: "c2",
                question: message!("win-3"),
                moral: message!("win-3.moral"),
            },
        ],
    },
    Lesson {
        name: "block",
        title: message!("lesson-block"),
        game: "classic",
        rule: message!("lesson-block.rule"),
        steps: &[
            Step {
                moves: "a1 b2 b1",
                answers: "c1",
                question: message!("block-1"),
                moral: message!("block-1.moral"),
            },
            Step {
                moves: "a1 b2 a3",
                answers: "a2",
                question: message!("block-2"),
                moral: message!("block-2.moral"),
            },
            Step {
                moves: "b1 b2 a2 c1",
                answers: "a3",
                question: message!("block-3"),
                moral: message!("block-3.moral"),
            },
        ],
    },
    Lesson {
        name: "fork",
        title: message!("lesson-fork"),
        game: "classic",
        rule: message!("lesson-fork.rule"),
        steps: &[
            Step {
                moves: "b2 b1 a1 c3",
                answers: "a2 a3",
                question: message!("fork-1"),
                moral: message!("fork-1.moral"),
            },
            Step {
                moves: "a1 a2 c1 b1",
                answers: "b2 c3",
                question: message!("fork-2"),
                moral: message!("fork-2.moral"),
            },
            Step {
                moves: "a1 b1",
                answers: "a2 b2 a3",
                question: message!("fork-3"),
                moral: message!("fork-3.moral"),
            },
        ],
    },
    Lesson {
        name: "stop",
        title: message!("lesson-stop"),
        game: "classic",
        rule: message!("lesson-stop.rule"),
        steps: &[
            Step {
                moves: "a2 b2 b1",
                answers: "a1 c1 a3",
                question: message!("stop-1"),
                moral: message!("stop-1.moral"),
            },
            Step {
                moves: "a1 b2 c3",
                answers: "b1 a2 c2 b3",
                question: message!("stop-2"),
                moral: message!("stop-2.moral"),
            },
            Step {
                moves: "b2 a1 c3",
                answers: "c1 a3",
                question: message!("stop-3"),
                moral: message!("stop-3.moral"),
            },
            Step {
                moves: "a1 b2 c2",
                answers: "b1 c1 b3 c3",
                question: message!("stop-4"),
                moral: message!("stop-4.moral"),
            },
        ],
    },
    Lesson {
        name: "openings",
        title: message!("lesson-openings"),
        game: "classic",
        rule: message!("lesson-openings.rule"),
        steps: &[
            Step {
                moves: "a1",
                answers: "b2",
                question: message!("openings-1"),
                moral: message!("openings-1.moral"),
            },
            Step {
                moves: "b2",
                answers: "a1 c1 a3 c3",
                question: message!("openings-2"),
                moral: message!("openings-2.moral"),
            },
            Step {
                moves: "b1",
                answers: "a1 c1 b2 b3",
                question: message!("openings-3"),
                moral: message!("openings-3.moral"),
            },
        ],
    },
    Lesson {
        name: "test",
        title: message!("lesson-test"),
        game: "classic",
        rule: message!("lesson-test.rule"),
        steps: &[],
    },
    Lesson {
        name: "vanishing",
        title: message!("lesson-vanishing"),
        game: "vanishing",
        rule: message!("lesson-vanishing.rule"),
        steps: &[
            Step {
                moves: "a1 b1 a2 c1 b2 b3",
                answers: "c2",
                question: message!("vanishing-1"),
                moral: message!("vanishing-1.moral"),
            },
            Step {
                moves: "a1 b1 c1 b2 a3 a2",
                answers: "c2",
                question: message!("vanishing-2"),
                moral: message!("vanishing-2.moral"),
            },
            Step {
                moves: "a1 b1 c1 a2 b3 c3",
                answers: "b2",
                question: message!("vanishing-3"),
                moral: message!("vanishing-3.moral"),
            },
            Step {
                moves: "a1 b1 c1 c2 a2 a3",
                answers: "b2",
                question: message!("vanishing-4"),
                moral: message!("vanishing-4.moral"),
            },
            Step {
                moves: "",
                answers: "b1 a2 c2 b3",
                question: message!("vanishing-5"),
                moral: message!("vanishing-5.moral"),
            },
        ],
    },
    Lesson {
        name: "misere",
        title: message!("lesson-misere"),
        game: "misere",
        rule: message!("lesson-misere.rule"),
        steps: &[
            Step {
                moves: "b2 a1 c3 b1 b3 c2 a2",
                answers: "a3",
                question: message!("misere-1"),
                moral: message!("misere-1.moral"),
            },
            Step {
                moves: "a1 b2 c3 b1 c1 a2",
                answers: "a3",
                question: message!("misere-2"),
                moral: message!("misere-2.moral"),
            },
            Step {
                moves: "",
                answers: "b2",
                question: message!("misere-3"),
                moral: message!("misere-3.moral"),
            },
            Step {
                moves: "b2 b1",
                answers: "b3",
                question: message!("misere-4"),
                moral: message!("misere-4.moral"),
            },
        ],
    },
    Lesson {
        name: "four",
        title: message!("lesson-four"),
        game: "6,6,4",
        rule: message!("lesson-four.rule"),
        steps: &[
            Step {
                moves: "c3 a1 d3 f6",
                answers: "b3 e3",
                question: message!("four-1"),
                moral: message!("four-1.moral"),
            },
            Step {
                moves: "c4 c1 e5 d1",
                answers: "b1 e1",
                question: message!("four-2"),
                moral: message!("four-2.moral"),
            },
        ],
    },
    Lesson {
        name: "gomoku",
        title: message!("lesson-gomoku"),
        game: "gomoku",
        rule: message!("lesson-gomoku.rule"),
        steps: &[
            Step {
                moves: "g8 f8 h8 g7 i8 h6 j8",
                answers: "k8",
                question: message!("gomoku-1"),
                moral: message!("gomoku-1.moral"),
            },
            Step {
                moves: "g8 g6 h8 k10 i8 e11",
                answers: "f8 j8",
                question: message!("gomoku-2"),
                moral: message!("gomoku-2.moral"),
            },
            Step {
                moves: "h8 h7 i9 f9 g7",
                answers: "f6 j10",
                question: message!("gomoku-3"),
                moral: message!("gomoku-3.moral"),
            },
            Step {
                moves: "g8 e5 h8 l5 i9 e12 i10 m12",
                answers: "i8",
                question: message!("gomoku-4"),
                moral: message!("gomoku-4.moral"),
            },
        ],
    },
    Lesson {
        name: "ultimate",
        title: message!("lesson-ultimate"),
        game: "ultimate",
        rule: message!("lesson-ultimate.rule"),
        steps: &[
            Step {
                moves: "e9 d7 b1 d1 b2 e5 f6 i9 h8 d4 b3 f9 i7 i2 g4 e8 f4 h2 f5 i6",
                answers: "g9",
                question: message!("ultimate-1"),
                moral: message!("ultimate-1.moral"),
            },
            Step {
                moves: "a6 c7 h1 d2 b5 d4 c1 h3 d9 a7 c3 h8 e6 d8 c4 i3 i8 g4 c2 i4 h2 f6 g7 b7 d3 h4 f3 i9 i7 g3 h7 e2 e5",
                answers: "e4",
                question: message!("ultimate-2"),
                moral: message!("ultimate-2.moral"),
            },
        ],
    },
    Lesson {
        name: "majority",
        title: message!("lesson-majority"),
        game: "ultimate-majority",
        rule: message!("lesson-majority.rule"),
        steps: &[Step {
            moves: "d2 a5 b6 e8 f6 g9 a8 a4 b2 f5 i4 i1 g1 a2 b5 e5 f4 h2 d4 c1 i3 i7 i2 h5 e4 f2 i6 h8 i5 g3 c9 a6 c7 d1 c3 e2 a1 f3 c8 d7 e9",
            answers: "f9",
            question: message!("majority-1"),
            moral: message!("majority-1.moral"),
        }],
    },
];
