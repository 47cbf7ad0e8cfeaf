//! The window's own font has Latin, Greek and Cyrillic letters. A Chinese one is larger than the whole
//! program, so it is borrowed from the system when it is first needed.

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{FontData, FontFamily, Ui};
use fontdb::{Database, FaceInfo, Style, Weight};

/// Simplified, so that a Japanese or a Korean font will not do.
const SAMPLE: char = '赢';
/// Fonts for many regions share their letters, but not the shapes of all of them.
const FAVOURITES: [&str; 5] =
    ["Noto Sans CJK SC", "Noto Sans SC", "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB"];

#[derive(Default)]
pub struct Fonts {
    /// `None` until one has been looked for.
    has_chinese: Option<bool>,
}

impl Fonts {
    pub fn can_draw(&mut self, text: &str, ui: &Ui) -> bool {
        let is_chinese = text.chars().any(|letter| ('\u{3400}'..='\u{9fff}').contains(&letter));
        !is_chinese || *self.has_chinese.get_or_insert_with(|| install_chinese(ui).is_some())
    }
}

fn install_chinese(ui: &Ui) -> Option<()> {
    let mut system = Database::new();
    system.load_system_fonts();
    let is_favourite =
        |face: &FaceInfo| face.families.iter().any(|(name, _)| FAVOURITES.contains(&name.as_str()));
    let mut faces = Vec::from_iter(system.faces().filter(|face| face.style == Style::Normal));
    faces.sort_by_key(|face| (!is_favourite(face), face.weight.0.abs_diff(Weight::NORMAL.0)));
    let load = |bytes: &[u8], index| {
        ttf_parser::Face::parse(bytes, index).ok()?.glyph_index(SAMPLE)?;
        Some(FontData { index, ..FontData::from_owned(bytes.into()) })
    };
    let font = faces.into_iter().find_map(|face| system.with_face_data(face.id, load)?)?;
    let families = [FontFamily::Proportional, FontFamily::Monospace]
        .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
    ui.add_font(FontInsert::new("chinese", font, families.into()));
    ui.request_repaint();
    Some(())
}
