//! Opens the window, or says plainly why it cannot.

// Or else a console would open beside it.
#![windows_subsystem = "windows"]

mod file_dialogs;
mod system_theme;

use clap::Parser;
use eframe::egui::{ThemePreference, ViewportBuilder};
use noughts_app::native::{FrontEnd, Host, PlayFlags, StartError, state_folder};
use noughts_window::Window;
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};

/// Tic-tac-toe and its bigger relatives, in a window
#[derive(Parser)]
#[command(version, after_help = "Example:\n  noughts-desktop --game ultimate --o hard")]
struct Flags {
    #[command(flatten)]
    play: PlayFlags,
    /// Use this look in place of the system's
    #[arg(long)]
    theme: Option<Theme>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Theme {
    Light,
    Dark,
}

struct App(Window);

impl eframe::App for App {
    fn ui(&mut self, ui: &mut eframe::egui::Ui, _frame: &mut eframe::Frame) {
        self.0.show(ui);
    }
}

const NO_DISPLAY: &str = "no display was found";
const BAD_DISPLAY: &str =
    "the display does not answer, or a system library such as libXcursor is missing";
const NO_OPENGL: &str = "OpenGL 2 is not available (on Debian, install libgl1 and libgl1-mesa-dri)";

fn main() -> ExitCode {
    let flags = Flags::try_parse().unwrap_or_else(|help| {
        show_without_console(&help.to_string());
        help.exit()
    });
    // Set once the window is up.
    let context = Arc::new(OnceLock::<eframe::egui::Context>::new());
    let to_wake = Arc::clone(&context);
    let wake = move || to_wake.get().into_iter().for_each(|context| context.request_repaint());
    let host = match Host::start(&flags.play, FrontEnd::screen(state_folder(), wake)) {
        Ok(host) => host,
        Err(error) => {
            complain(&format!("error: {error}"));
            return ExitCode::from(if matches!(error, StartError::Usage(_)) { 2 } else { 1 });
        }
    };
    reword_start_up_panics(Arc::clone(&context));

    let viewport = ViewportBuilder::default()
        .with_app_id("noughts")
        .with_inner_size([980.0, 660.0])
        .with_min_inner_size([640.0, 420.0])
        .with_icon(
            eframe::icon_data::from_png_bytes(include_bytes!("../icon.png")).unwrap_or_default(),
        );
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        let context = context.get_or_init(|| creation.egui_ctx.clone());
        match flags.theme {
            Some(Theme::Light) => context.set_theme(ThemePreference::Light),
            Some(Theme::Dark) => context.set_theme(ThemePreference::Dark),
            None => {}
        }
        system_theme::follow(context);
        Ok(Box::new(App(Window::new(
            host,
            Box::new(file_dialogs::SystemDialogs(context.clone())),
            context,
        ))))
    });
    match eframe::run_native("Noughts", options, create) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
            let has_display =
                !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
            let likely_cause = match error {
                eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
                    if has_display {
                        BAD_DISPLAY
                    } else {
                        NO_DISPLAY
                    }
                }
                _ => NO_OPENGL,
            };
            apologise(&error.to_string(), likely_cause);
            ExitCode::FAILURE
        }
    }
}

/// The windowing crates panic when a system library is missing.
fn reword_start_up_panics(context: Arc<OnceLock<eframe::egui::Context>>) {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| match context.get() {
        Some(_) => report(panic),
        None => {
            apologise(
                panic.payload_as_str().unwrap_or_default(),
                "the graphics system failed to start",
            );
            std::process::exit(1);
        }
    }));
}

/// Of the crates' own message, which carries their source paths, only a library's name is kept.
fn apologise(their_message: &str, likely_cause: &str) {
    let mut words = their_message.split(|c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c));
    let cause = match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
        Some(library) => format!("the system library {library} is missing"),
        None => likely_cause.to_owned(),
    };
    complain(&format!(
        "Noughts cannot open a window: {cause}.\nThe same game runs in a terminal: try `noughts`."
    ));
}

fn complain(text: &str) {
    eprintln!("{text}");
    show_without_console(text);
}

/// On Windows, where nobody would see it unless a pipe or a file takes the output.
fn show_without_console(text: &str) {
    #[cfg(windows)]
    let has_output =
        !std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null();
    #[cfg(not(windows))]
    let has_output = true;
    if !has_output {
        rfd::MessageDialog::new().set_title("Noughts").set_description(text).show();
    }
}
