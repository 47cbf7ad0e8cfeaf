//! The messages that the code asks for are those that each language has, with the same arguments.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use noughts_app::Language;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Names = BTreeSet<String>;

/// Each `message!` and `say!` in the tokens, with its arguments.
fn find_uses(tokens: TokenStream, uses: &mut Vec<(String, Names)>) {
    let tokens = Vec::from_iter(tokens);
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let call = String::from_iter(
            tokens[place.saturating_sub(2)..place].iter().map(TokenTree::to_string),
        );
        let inside = Vec::from_iter(group.stream());
        let parts =
            inside.split(|token| matches!(token, TokenTree::Punct(sign) if sign.as_char() == ','));
        let mut firsts = parts.skip(usize::from(call == "say!")).filter_map(|part| part.first());
        if let ("message!" | "say!", Some(TokenTree::Literal(name))) =
            (call.as_str(), firsts.next())
        {
            uses.push((
                name.to_string().replace('"', ""),
                firsts.map(TokenTree::to_string).collect(),
            ));
        }
        find_uses(group.stream(), uses);
    }
}

fn uses_in(folder: &Path, uses: &mut Vec<(String, Names)>) {
    for path in fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
        match path.extension() {
            Some(kind) if kind == "rs" => {
                find_uses(fs::read_to_string(path).unwrap().parse().unwrap(), uses)
            }
            _ => uses_in(&path, uses),
        }
    }
}

fn uses() -> Vec<(String, Names)> {
    let (root, mut uses) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), Vec::new());
    let crates = fs::read_dir(root.join("crates")).unwrap().map(|entry| entry.unwrap().path());
    crates.chain([root.join("xtask")]).for_each(|path| uses_in(&path.join("src"), &mut uses));
    uses
}

/// What a message reads: `$` before an argument, `$name[key]` for a choice by name, and other messages.
fn find_needs(pattern: &Pattern<&str>, needs: &mut Names) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        let need = match inline {
            InlineExpression::VariableReference { id } => format!("${}", id.name),
            InlineExpression::MessageReference { id, attribute: None } => id.name.into(),
            InlineExpression::StringLiteral { .. } => continue,
            other => panic!("{other:?} is not checked"),
        };
        if let Expression::Select { variants, .. } = expression {
            for variant in variants {
                match variant.key {
                    VariantKey::Identifier {
                        name: "zero" | "one" | "two" | "few" | "many" | "other",
                    } => {}
                    VariantKey::Identifier { name } => _ = needs.insert(format!("{need}[{name}]")),
                    VariantKey::NumberLiteral { .. } => {}
                }
                find_needs(&variant.value, needs);
            }
        }
        needs.insert(need);
    }
}

/// Each message and attribute, with what it needs, itself or through its parts.
fn messages(language: Language) -> BTreeMap<String, Names> {
    let path = format!("{}/locales/{}.ftl", env!("CARGO_MANIFEST_DIR"), language.code());
    let (text, mut direct) = (fs::read_to_string(&path).unwrap(), BTreeMap::<String, Names>::new());
    let resource = fluent_syntax::parser::parse(text.as_str());
    for entry in resource.unwrap_or_else(|(_, errors)| panic!("{path}: {errors:?}")).body {
        let Entry::Message(message) = entry else { continue };
        let attributes = message
            .attributes
            .iter()
            .map(|one| (format!("{}.{}", message.id.name, one.id.name), &one.value));
        for (name, pattern) in
            attributes.chain(message.value.iter().map(|value| (message.id.name.into(), value)))
        {
            assert!(!direct.contains_key(&name), "{path} has {name} twice");
            find_needs(pattern, direct.entry(name).or_default());
        }
    }
    fn all_needs(name: &str, direct: &BTreeMap<String, Names>) -> Names {
        let needs = direct.get(name).unwrap_or_else(|| panic!("{name} is missing"));
        let parts = needs.iter().filter(|need| !need.starts_with('$'));
        parts.flat_map(|part| all_needs(part, direct)).chain(needs.clone()).collect()
    }
    direct.keys().map(|name| (name.clone(), all_needs(name, &direct))).collect()
}

fn arguments(needs: &Names) -> Names {
    needs
        .iter()
        .filter(|need| !need.contains('['))
        .filter_map(|need| Some(need.strip_prefix('$')?.into()))
        .collect()
}

#[test]
fn every_language_has_just_the_messages_and_arguments_that_the_code_uses() {
    let (uses, english, mut faults) = (uses(), messages(Language::ENGLISH), Names::new());
    let mut unused_arguments = BTreeMap::from_iter(uses.iter().cloned());
    for language in Language::all() {
        let (code, messages) = (language.code(), messages(language));
        let mut unused = Names::from_iter(messages.keys().cloned());
        for (name, given) in &uses {
            let Some(needs) = messages.get(name) else {
                faults.insert(format!("{code} lacks {name}"));
                continue;
            };
            unused.retain(|other| other != name && !needs.contains(other));
            unused_arguments.get_mut(name).unwrap().retain(|one| !arguments(needs).contains(one));
            let unknown = &arguments(needs) - given;
            faults.extend(unknown.iter().map(|one| format!("{code}: {name} is not given ${one}")));
            let left_out = english
                .get(name)
                .into_iter()
                .flatten()
                .filter(|need| need.starts_with('$') && !needs.contains(*need));
            faults.extend(left_out.map(|need| format!("{code}: {name} leaves out {need}")));
        }
        faults.extend(unused.iter().map(|name| format!("{code}: {name} is unused")));
    }
    for (name, unused) in unused_arguments {
        faults.extend(unused.iter().map(|one| format!("no language uses ${one} in {name}")));
    }
    assert!(uses.len() > 500 && faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_sentence_of_the_coach_is_one() {
    for language in Language::all() {
        let path = format!("{}/locales/{}.ftl", env!("CARGO_MANIFEST_DIR"), language.code());
        let text = fs::read_to_string(path).unwrap();
        let claims = &text[text.find("\nis-played =").unwrap()..text.find("\nreview =").unwrap()];
        for line in claims.lines().filter(|line| !line.starts_with('#')) {
            let mut before_end = line.trim_end().chars().rev().skip(1);
            assert!(
                !before_end.any(|sign| ".!?。！？".contains(sign)),
                "{}: {line}",
                language.code()
            );
        }
    }
}

#[test]
fn a_persons_first_known_language_is_spoken() {
    let among = |tags: &[&str]| Language::among(tags).code();
    assert_eq!(among(&["nl-BE", "fr-BE", "en"]), "fr");
    assert_eq!(
        [among(&["zh-Hans-CN"]), among(&["DE_at.UTF-8"]), among(&["C"])],
        ["zh", "de", "en"]
    );
}
