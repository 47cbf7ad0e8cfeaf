//! The manual's `console` examples are run. `…` in their output stands for anything.

use crate::support::*;
use std::fs;

fn matches(pattern: &str, text: &str) -> bool {
    match pattern.split_once('…') {
        None => pattern == text,
        Some((start, rest)) => text.strip_prefix(start).is_some_and(|text| {
            (0..=text.len()).any(|skip| text.get(skip..).is_some_and(|text| matches(rest, text)))
        }),
    }
}

#[test]
fn the_examples_print_what_the_manual_shows() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for path in pages.chain([root.join("README.md")]).filter(|path| path.is_file()) {
        let page = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let blocks =
            page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("$ noughts ").skip(1)) {
            let (args, shown) = example.split_once('\n').unwrap();
            let printed = out(args, "");
            assert!(matches(shown, &printed), "{}: noughts {args}\n{printed}", path.display());
            examples += 1;
        }
    }
    assert!(examples >= 8, "{examples}");
}
