use noughts::{Player, Rules};
use noughts_app::native::{FrontEnd, Host, IfTaken, PlayFlags, StartError};
use noughts_app::{Command, Effect, Starter};
use std::{fs, path::Path};

fn try_start(folder: &Path, flags: PlayFlags) -> Result<Host, StartError> {
    Host::start(&flags, FrontEnd::screen(Some(folder.into()), || ()))
}

fn start(folder: &Path) -> Host {
    try_start(folder, PlayFlags::default()).unwrap()
}

fn resume(folder: &Path) -> Result<Host, StartError> {
    try_start(folder, PlayFlags { resume: true, ..PlayFlags::default() })
}

fn play(host: &mut Host, moves: &str) {
    host.apply(Command::Start(Starter::TwoPlayers));
    assert!(moves.split(' ').all(|cell| host.apply(Command::Type(cell.into()))));
}

fn save(host: &mut Host, path: Option<&Path>) -> bool {
    host.apply(Command::Save(None));
    let Some(Effect::SaveFile(file)) = host.take_effect() else { panic!("nothing to save") };
    host.save(&file, path.unwrap_or(&host.suggested_file(&file)), IfTaken::Refuse)
}

fn moves(host: &Host) -> String {
    format!("{:?}", host.session().game().unwrap().main_line())
}

#[test]
fn the_choices_and_the_unfinished_game_survive_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = start(folder.path());
    first.apply(Command::ChooseGame(Rules::MISERE));
    first.apply(Command::ChooseOpponent(Player::Hard));
    play(&mut first, "b2 a1");
    let settings = first.session().settings();
    drop(first);

    let mut second = start(folder.path());
    assert_eq!(second.session().settings(), settings);
    assert!(second.apply(second.view().cards[0].open.clone()));
    assert_eq!(moves(&second), "[b2, a1]");
    assert!(["b1", "a2", "b3"].iter().all(|&cell| second.apply(Command::Type(cell.into()))));
    drop(second);
    assert!(matches!(resume(folder.path()), Err(StartError::NothingToResume(_))));
}

#[test]
fn programs_that_run_at_once_keep_every_game_and_every_result() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| (0..5).for_each(|_| play(&mut start(folder.path()), "1 4 2 5 3")));
        }
    });
    let mut host = start(folder.path());
    assert_eq!(host.view().actions[2].about, "20 games");
    host.apply(Command::Start(Starter::TwoPlayers));
    assert_eq!(host.view().score[0].count, 20);
}

#[test]
fn the_state_folder_of_release_1_0_opens() {
    let (folder, record) = (tempfile::tempdir().unwrap(), include_str!("../fixtures/record-1.txt"));
    fs::write(folder.path().join("last-game.txt"), record).unwrap();
    fs::write(folder.path().join("settings.txt"), include_str!("../fixtures/settings-1.txt"))
        .unwrap();
    for _ in 0..2 {
        assert_eq!(
            resume(folder.path()).unwrap().session().game().unwrap().to_string(),
            record.replace("noughts 1", "noughts 2")
        );
    }
    let host = start(folder.path());
    assert_eq!((host.view().cards.len(), host.session().settings().opponent), (1, Player::Expert));
}

#[test]
fn damaged_state_is_reported_and_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        (folder.path().join("last-game.txt"), "noughts 1\ngame: classic\nmoves: b2 b2\n"),
        (folder.path().join("settings.txt"), "noughts settings 1\nopponent: cat\n"),
    ];
    files.iter().for_each(|(path, text)| fs::write(path, text).unwrap());
    assert!(resume(folder.path()).err().unwrap().to_string().contains("line 3"));
    let mut host = start(folder.path());
    let notice = host.view().notice;
    assert!(notice.contains("last-game.txt: line 3") && notice.contains("settings.txt: line 2"));
    play(&mut host, "1 4 2 5 3");
    assert!(files.iter().all(|(path, text)| fs::read_to_string(path).unwrap() == *text));
}

#[test]
fn without_a_usable_state_folder_the_game_goes_on() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    for folder in [None, Some(not_a_folder.path().join("noughts"))] {
        let mut host = Host::start(&PlayFlags::default(), FrontEnd::screen(folder, || ())).unwrap();
        let at_first = host.view().notice;
        play(&mut host, "b2");
        assert!(at_first.contains("not kept") || host.view().notice.contains("unsaved"));
        host.apply(Command::Home);
        assert_eq!(host.view().cards.len(), 1);
    }
}

#[test]
fn a_failed_write_is_warned_of_while_it_lasts_and_keeps_the_earlier_save() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = start(folder.path());
    play(&mut host, "b2");
    let path = folder.path().join(format!("games/{}.txt", host.session().kept().unwrap().label.id));
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    for cell in ["a1", "a2", "b1", "c2"] {
        host.apply(Command::Type(cell.into()));
        assert!(host.view().notice.starts_with("The game goes on unsaved"));
    }
    assert!(host.view().is_over);
    assert!(fs::read_to_string(&path).unwrap().ends_with("moves: b2\n"));
}

#[test]
fn saving_replaces_only_the_games_own_file() {
    let folder = tempfile::tempdir().unwrap();
    let [own_file, other, letter] = ["own", "other", "letter"].map(|name| folder.path().join(name));
    fs::write(&other, "noughts 1\ngame: gomoku\nmoves: h8\n").unwrap();
    fs::write(&letter, "Dear class,").unwrap();
    let mut host = start(folder.path());
    play(&mut host, "b2");
    assert!(
        save(&mut host, Some(&own_file))
            && !save(&mut host, Some(&other))
            && !save(&mut host, Some(&letter))
    );
    host.apply(Command::Type("a1".into()));
    assert!(save(&mut host, None));
    assert!(host.open(&other) && !host.open(&letter));
    assert_eq!(moves(&host), "[h8]");
    assert!(host.open(&own_file));
    assert_eq!(moves(&host), "[b2, a1]");
}

#[test]
fn a_record_saved_as_utf16_opens() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    let text = "\u{feff}noughts 1\r\ngame: misère\r\no: human\r\nmoves: b2\r\n".encode_utf16();
    fs::write(&path, text.flat_map(u16::to_le_bytes).collect::<Vec<u8>>()).unwrap();
    let host = try_start(folder.path(), PlayFlags { load: Some(path), ..PlayFlags::default() });
    assert_eq!(host.unwrap().view().title, "Misère");
}

#[test]
fn a_mended_file_opens_with_no_trace_of_its_error() {
    let folder = tempfile::tempdir().unwrap();
    let (mut host, path) = (start(folder.path()), folder.path().join("g.txt"));
    for (moves, notice) in [("z9", "cannot be opened"), ("b2", "Opened")] {
        fs::write(&path, format!("noughts 1\ngame: classic\no: human\nmoves: {moves}")).unwrap();
        host.open(&path);
        assert!(
            host.view().notice.contains(notice)
                && host.view().notice.contains("z9") == (moves == "z9")
        );
    }
}

#[test]
fn the_file_of_save_gives_way_to_each_new_game_and_loses_none() {
    let folder = tempfile::tempdir().unwrap();
    let text = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let old = "noughts 1\ngame: gomoku\nmoves: h8 # mine\n";
    fs::write(folder.path().join("g.txt"), old).unwrap();
    let flags = PlayFlags { save: Some(folder.path().join("g.txt")), ..PlayFlags::default() };
    let mut host = try_start(folder.path(), flags).unwrap();
    play(&mut host, "b2");
    assert!(host.view().notice.contains("g-old-1.txt"));
    host.apply(Command::Undo);
    host.apply(Command::Type("a1".into()));
    host.apply(Command::Rematch);
    host.apply(Command::Type("c3".into()));
    assert_eq!(text("g-old-1.txt"), old);
    assert!(
        text("g-old-2.txt").ends_with("moves: a1 (b2)\n") && text("g.txt").ends_with("moves: c3\n")
    );
}

#[cfg(unix)]
#[test]
fn a_new_state_folder_is_private() {
    use std::os::unix::fs::PermissionsExt;
    let home = tempfile::tempdir().unwrap();
    play(&mut start(&home.path().join("state/noughts")), "b2");
    for folder in ["state", "state/noughts", "state/noughts/games"] {
        assert_eq!(
            fs::metadata(home.path().join(folder)).unwrap().permissions().mode() & 0o777,
            0o700
        );
    }
}

#[test]
fn text_that_cannot_be_decoded_is_never_written_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("g.txt");
    let old = b"noughts 1\ngame: 3,3,3\nx: Ren\xe9e\nmoves: b2 a1\n";
    fs::write(&path, old).unwrap();
    for load in [Some(path.clone()), None] {
        let flags = PlayFlags { load, save: Some(path.clone()), ..PlayFlags::default() };
        let refusal = try_start(folder.path(), flags).err().unwrap().to_string();
        assert!(refusal.contains("line 3: this text is not UTF-8"), "{refusal}");
    }
    assert!(!start(folder.path()).open(&path));
    assert_eq!(fs::read(&path).unwrap(), old);
}

#[test]
fn a_copy_that_is_put_aside_has_the_same_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let text = "\u{feff}noughts 1\r\ngame: gomoku\r\nx: Ren\u{e9}e\r\nmoves: h8\r\n";
    let old = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    fs::write(folder.path().join("g.txt"), &old).unwrap();
    let flags = PlayFlags { save: Some(folder.path().join("g.txt")), ..PlayFlags::default() };
    play(&mut try_start(folder.path(), flags).unwrap(), "b2");
    assert_eq!(fs::read(folder.path().join("g-old-1.txt")).unwrap(), old);
}

#[test]
fn a_game_that_ends_while_the_progress_is_damaged_counts_once_that_is_mended() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.txt");
    fs::write(&path, "noughts progress 1\ngrade: high\n").unwrap();
    let mut host = start(folder.path());
    play(&mut host, "1 4 2 5 3");
    host.apply(Command::Home);
    assert!(host.view().notice.contains("progress.txt: line 2"));
    drop(host);
    fs::write(&path, "noughts progress 1\ngrade: 2\n").unwrap();
    for _ in 0..2 {
        let mut host = start(folder.path());
        host.apply(Command::Start(Starter::TwoPlayers));
        assert_eq!((host.view().score[0].count, host.view().notice.as_str()), (1, ""));
    }
}

/// Windows cannot replace a file that is open like this.
#[cfg(windows)]
#[test]
fn a_file_is_replaced_once_another_program_has_let_it_go() {
    use std::os::windows::fs::OpenOptionsExt;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    std::fs::write(&path, "old").unwrap();
    let held = std::fs::File::options().read(true).share_mode(0).open(&path).unwrap();
    assert!(noughts_app::native::files::replace(&path, "new").is_err());
    drop(held);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
    noughts_app::native::files::replace(&path, "new").unwrap();
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
}
