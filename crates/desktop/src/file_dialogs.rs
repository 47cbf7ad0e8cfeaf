//! The system's own dialogs for files. On Linux they come from the desktop portal, or from zenity.

use eframe::egui::Context;
use noughts_app::native::files::GAME_EXTENSIONS;
use noughts_window::{FileDialogs, Picked};
use rfd::{AsyncFileDialog, FileHandle};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// A dialog that is missing answers as one that was cancelled, but sooner than a person could.
const TOO_SOON: Duration = Duration::from_millis(300);

pub struct SystemDialogs(pub Context);

impl FileDialogs for SystemDialogs {
    fn open(&self) -> Receiver<Picked> {
        self.wait_for(dialog().pick_file())
    }

    fn save(&self, suggestion: &Path) -> Receiver<Picked> {
        let dialog =
            dialog().set_file_name(suggestion.file_name().unwrap_or_default().to_string_lossy());
        let folder = suggestion.parent().and_then(|folder| folder.canonicalize().ok());
        self.wait_for(folder.into_iter().fold(dialog, AsyncFileDialog::set_directory).save_file())
    }
}

fn dialog() -> AsyncFileDialog {
    AsyncFileDialog::new().add_filter("Noughts", &GAME_EXTENSIONS).add_filter("*", &["*"])
}

impl SystemDialogs {
    fn wait_for(
        &self,
        answer: impl Future<Output = Option<FileHandle>> + Send + 'static,
    ) -> Receiver<Picked> {
        let ((tell, picked), context, start) = (mpsc::channel(), self.0.clone(), Instant::now());
        std::thread::spawn(move || {
            let outcome = match pollster::block_on(answer) {
                Some(file) => Picked::File(file.path().into()),
                None if start.elapsed() < TOO_SOON => Picked::NoDialog,
                None => Picked::Nothing,
            };
            tell.send(outcome).ok();
            context.request_repaint();
        });
        picked
    }
}
