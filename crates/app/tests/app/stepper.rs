use noughts::coach::Tree;
use noughts::{Position, Rules};
use noughts_app::view::{NodeState, SearchNode};
use noughts_app::{Command, Session, Setup, Shelf, Stepping, Topic, View};

fn stepping_through(board: &str, prunes: bool) -> Session {
    let mut session =
        Session::new(Shelf::new(None, 0), Setup { draws_trees: true, ..Setup::default() });
    let opening = [
        Command::Minimax(Stepping::Begin),
        Command::Show(Topic::OtherPosition),
        Command::Submit(board.into()),
    ];
    let pruning = prunes.then_some(Command::Minimax(Stepping::TogglePruning));
    opening.into_iter().chain(pruning).for_each(|command| session.apply(command).unwrap());
    session
}

fn views_to_the_end(session: &mut Session) -> Vec<View> {
    let mut views = vec![session.view()];
    while let Some(step) = session.view().command_for_key(']') {
        session.apply(step).unwrap();
        views.push(session.view());
    }
    views
}

/// The textbook's alpha-beta. It lists alpha and beta at each unfinished position, and its cuts.
fn search(
    position: &Position,
    [mut alpha, mut beta]: [i32; 2],
    windows: &mut Vec<[i32; 2]>,
    cuts: &mut usize,
) -> i32 {
    let Some(mover) = position.to_move() else {
        return position.winner().map_or(0, |mark| 1 - 2 * mark as i32);
    };
    windows.push([alpha, beta]);
    for cell in position.legal_moves() {
        if alpha >= beta {
            *cuts += 1;
            break;
        }
        let score = search(&position.after(cell).unwrap(), [alpha, beta], windows, cuts);
        if mover == noughts::Mark::X { alpha = alpha.max(score) } else { beta = beta.min(score) }
    }
    [alpha, beta][mover as usize]
}

#[test]
fn the_steps_are_the_textbooks_search_and_each_cut_has_its_sentence() {
    for board in ["XOX/.O./.X.", "X.O/O.X/..X", "XO./.X./...", "X../.O./..X"] {
        let (position, mut windows, mut cuts) =
            (Position::parse(Rules::CLASSIC, board).unwrap(), Vec::new(), 0);
        search(&position, [-9, 9], &mut windows, &mut cuts);
        let views = views_to_the_end(&mut stepping_through(board, true));
        let current = views
            .iter()
            .filter(|view| !is_cut(view))
            .filter_map(|view| view.search.iter().find(|node| node.is_current));
        let shown = Vec::from_iter(
            current
                .filter(|node| node.state == NodeState::Open)
                .filter_map(|node| node.window.clone()),
        );
        assert_eq!(
            shown,
            Vec::from_iter(windows.into_iter().map(noughts_app::words::window)),
            "{board}"
        );
        assert_eq!(views.iter().filter(|view| is_cut(view)).count(), cuts);
        let visited = Tree::pruned(&position, 0).unwrap().visited();
        assert_eq!(views.last().unwrap().status, format!("Position {visited} of {visited}"));
    }
}

fn is_cut(view: &View) -> bool {
    view.coach.contains("That cuts")
}

#[test]
fn at_a_cut_the_board_where_alpha_passes_beta_is_framed_and_the_earlier_move_is_lit() {
    let mut session = stepping_through("XO./.X./...", true);
    for view in views_to_the_end(&mut session).into_iter().filter(is_cut) {
        let framed = view.search.iter().position(|node| node.is_current).unwrap();
        let lit = Vec::from_iter(view.search.iter().filter(|node| node.is_lit));
        let is_cut_off =
            |node: &&SearchNode| node.state == NodeState::Cut && node.parent == Some(framed);
        assert!(view.search.iter().any(|node| is_cut_off(&node)) && lit.len() == 1);
        let (chooser, mover) =
            (&view.search[lit[0].parent.unwrap()], view.search[framed].mover.unwrap());
        let bound = &view.search[framed].window.as_ref().unwrap()[mover.other() as usize];
        assert!(
            chooser.is_on_path
                && chooser.mover == Some(mover.other())
                && bound.ends_with(&lit[0].score)
        );
    }

    let mut example =
        Session::new(Shelf::new(None, 0), Setup { draws_trees: true, ..Setup::default() });
    for stepping in [Stepping::Begin, Stepping::TogglePruning] {
        example.apply(Command::Minimax(stepping)).unwrap();
    }
    let first = views_to_the_end(&mut example).into_iter().find(is_cut).unwrap();
    assert!(
        first.coach.contains("X can get +1 here, but O is already sure of 0"),
        "{}",
        first.coach
    );
}

#[test]
fn without_pruning_every_position_is_reached_and_then_scored() {
    let views = views_to_the_end(&mut stepping_through("XOX/XO./O..", false));
    assert_eq!(views.len(), 2 * 14);
    assert_eq!(views[1].coach, "X tries c2. Now O is to move, and wants the lowest score.");
    assert_eq!(
        views[27].coach,
        "The highest score is 0, so X plays b3. Minimax visits 14 positions."
    );
}

#[test]
fn a_large_tree_is_shown_along_its_path_and_a_branch_can_be_skipped_and_taken_back() {
    let mut session = stepping_through(".../.../...", false);
    let mut press =
        |stepping| session.apply(Command::Minimax(stepping)).map(|()| session.view()).unwrap();
    let (first, skipped) = (press(Stepping::Step), press(Stepping::Skip));
    assert_eq!(
        (first.search.len(), skipped.status.as_str()),
        (1 + 9 + 8, "Position 59,706 of 549,946")
    );
    assert_eq!(press(Stepping::StepBack), first);
    session.apply(Command::Show(Topic::OtherPosition)).unwrap();
    assert!(session.apply(Command::Submit("XXX/OO./...".into())).is_err());
    (0..2).for_each(|_| session.apply(Command::Back).unwrap());
    assert!(session.view().home.is_some());
}
