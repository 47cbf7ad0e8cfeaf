//! Texts under names, wherever a front end can keep them.

use crate::Message;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::{fmt::Display, str::FromStr};

/// A folder, or a browser's storage. Other programs may be using it too. Errors are parts of
/// sentences, such as "the disk is full".
pub trait Storage {
    /// In milliseconds since 1970.
    fn now(&self) -> u64;

    /// The names that start with `folder/`.
    fn list(&self, folder: &str) -> Vec<String>;

    fn read(&self, name: &str) -> Result<Option<String>, String>;

    /// Leaves the old text or the new, whatever happens. `None` removes it.
    fn write(&self, name: &str, text: Option<&str>) -> Result<(), Message>;

    /// Where a person would find it.
    fn place(&self, name: &str) -> String;

    /// Whether a person can mend a damaged text where it is. If not, it is moved aside.
    fn can_be_mended(&self) -> bool;

    /// Keeps other programs from changing anything until the result is dropped.
    fn lock(&self) -> Box<dyn std::any::Any> {
        Box::new(())
    }
}

/// It lasts as long as the program.
#[derive(Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Storage for Memory {
    fn now(&self) -> u64 {
        0
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.0.borrow().keys().filter(|name| name.starts_with(folder)).cloned().collect()
    }

    fn read(&self, name: &str) -> Result<Option<String>, String> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, text: Option<&str>) -> Result<(), Message> {
        match text {
            Some(text) => self.0.borrow_mut().insert(name.into(), text.into()),
            None => self.0.borrow_mut().remove(name),
        };
        Ok(())
    }

    fn place(&self, name: &str) -> String {
        name.into()
    }

    fn can_be_mended(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// A text cannot be understood, and is left where it is.
    Damaged { place: String, fault: String },
    /// The same, but it has been moved to this place.
    SetAside { place: String, fault: String },
    /// In the storage's words.
    Unwritable(Message),
}

/// A [`Storage`] in which what cannot be understood is never overwritten.
pub(super) struct Texts {
    pub storage: Box<dyn Storage>,
    damaged: BTreeMap<String, Trouble>,
    set_aside: BTreeSet<String>,
    /// Each is told once.
    pub troubles: Vec<Trouble>,
}

impl Texts {
    pub fn new(storage: Option<Box<dyn Storage>>) -> Texts {
        let (damaged, set_aside, troubles) = Default::default();
        Texts {
            storage: storage.unwrap_or_else(|| Box::new(Memory::default())),
            damaged,
            set_aside,
            troubles,
        }
    }

    /// When it was last read.
    pub fn is_damaged(&self, name: &str) -> bool {
        self.damaged.contains_key(name)
    }

    pub fn was_set_aside(&self, name: &str) -> bool {
        self.set_aside.contains(name)
    }

    pub fn damaged_places(&self) -> Vec<String> {
        self.damaged.keys().chain(&self.set_aside).map(|name| self.storage.place(name)).collect()
    }

    pub fn read<T: FromStr<Err: Display>>(&mut self, name: &str) -> Option<T> {
        let (storage, text) = (&self.storage, self.storage.read(name));
        let parse = |text: &str| text.parse().map_err(|cause: T::Err| cause.to_string());
        let parsed = text
            .as_ref()
            .map_err(String::clone)
            .and_then(|text| text.as_deref().map(parse).transpose());
        let fault = match parsed {
            Ok(value) => {
                self.damaged.remove(name);
                return value;
            }
            Err(fault) => fault,
        };
        let aside = format!("{}.damaged.{}", name.replace('/', "-"), storage.now());
        let move_aside =
            |text: &str| storage.write(&aside, Some(text)).and_then(|()| storage.write(name, None));
        let is_moved = !storage.can_be_mended()
            && text.is_ok_and(|text| text.is_some_and(|text| move_aside(&text).is_ok()));
        if is_moved {
            self.damaged.remove(name);
            self.set_aside.insert(name.into());
            self.troubles.push(Trouble::SetAside { place: storage.place(&aside), fault });
        } else {
            let trouble = Trouble::Damaged { place: storage.place(name), fault };
            let is_news = self.damaged.insert(name.into(), trouble.clone()).is_none();
            self.troubles.extend(is_news.then_some(trouble));
        }
        None
    }

    /// `None` removes the text.
    pub fn write(&mut self, name: &str, text: Option<&str>) -> Result<(), Trouble> {
        match self.damaged.get(name) {
            Some(trouble) => Err(trouble.clone()),
            None => self.storage.write(name, text).map_err(Trouble::Unwritable),
        }
    }
}
