//! Describes the view in TypeScript, for checking the page's scripts against.

use noughts::Mark;
use noughts_app::{Effect, Keeping, View};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use ts_rs::{Config, TS, TypeVisitor};

struct Declarations(Config, BTreeSet<String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only our own structs and enums have a path; the rest are spelt out where they are used.
        if T::output_path().is_some() && self.1.insert(T::decl(&self.0)) {
            T::visit_dependencies(self);
        }
    }
}

pub fn write(root: &Path) -> anyhow::Result<PathBuf> {
    let mut found = Declarations(Config::default(), BTreeSet::new());
    found.visit::<View>();
    found.visit::<Effect>();
    found.visit::<Keeping>();
    found.1.insert(format!("type Mark = {};", Mark::name(&found.0)));
    crate::write_types(root, "page/view.d.ts", &Vec::from_iter(found.1).join("\n"))
}
