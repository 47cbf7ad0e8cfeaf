//! The settings and the progress, which every tab and program changes.

use super::storage::{Texts, Trouble};
use std::{fmt::Display, str::FromStr};

type Edit<T> = Box<dyn Fn(&mut T)>;

/// One text, with the edits that have yet to reach it. They are made to what is stored when they can
/// be, so that nobody else's are undone.
pub(super) struct Edited<T> {
    name: &'static str,
    edits: Vec<Edit<T>>,
    /// Why they wait.
    pub obstacle: Option<Trouble>,
}

impl<T: Clone + Default + Display + FromStr<Err: Display> + PartialEq> Edited<T> {
    pub fn new(name: &'static str) -> Edited<T> {
        Edited { name, edits: Vec::new(), obstacle: None }
    }

    fn with_edits(&self, mut value: T) -> T {
        self.edits.iter().for_each(|edit| edit(&mut value));
        value
    }

    pub fn read(&self, texts: &mut Texts) -> T {
        self.with_edits(texts.read(self.name).unwrap_or_default())
    }

    pub fn change(&mut self, edit: Edit<T>, texts: &mut Texts) -> T {
        self.edits.push(edit);
        self.save(texts)
    }

    pub fn save(&mut self, texts: &mut Texts) -> T {
        let _lock = texts.storage.lock();
        let old: T = texts.read(self.name).unwrap_or_default();
        let new = self.with_edits(old.clone());
        self.obstacle =
            (new != old).then(|| texts.write(self.name, Some(&new.to_string())).err()).flatten();
        if self.obstacle.is_none() {
            self.edits.clear();
        }
        new
    }
}
