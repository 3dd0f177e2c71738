//! Each folder of `src` may use those before it and none after, and no modules import each other in a circle.

use crate::files;
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};

const LAYERS: [&str; 15] = [
    "base", "kafka", "app", "world", "text", "script", "tools", "run", "import", "analysis",
    "session", "saved", "course", "view", "ui",
];

#[test]
fn every_folder_is_a_layer() {
    for (path, _) in files("src", "rs") {
        let folder = path.split('/').nth(1).unwrap();
        assert!(
            LAYERS.contains(&folder) || ["lib.rs", "bin"].contains(&folder),
            "{path} is in no layer"
        );
    }
}

#[test]
fn no_layer_uses_a_later_one() {
    for (path, text) in files("src", "rs") {
        let Some(own) = LAYERS
            .iter()
            .position(|layer| path.starts_with(&format!("src/{layer}/")))
        else {
            continue;
        };
        assert!(
            !text.contains("crate::{"),
            "{path} hides its imports from this test"
        );
        for later in &LAYERS[own + 1..] {
            assert!(
                !text.contains(&format!("crate::{later}")),
                "{path} uses {later}"
            );
        }
    }
}

/// For each module directly in `folder`, the others there that it or its own modules import.
fn imports_within(folder: &str) -> BTreeMap<String, BTreeSet<String>> {
    let absolute = folder.replacen("src", "crate", 1).replace('/', "::") + "::";
    let import = Regex::new(r"(?m)^(?:pub(?:\(\w+\))? )?use ([^;]+);").expect("a pattern");
    let word = Regex::new(r"\w+").expect("a pattern");
    let all = files(folder, "rs");
    let (_, root) = all
        .iter()
        .find(|(path, _)| *path == format!("{folder}/mod.rs"))
        .expect("a mod.rs");
    // A name that mod.rs hands on counts as the module that it comes from.
    let mut homes = BTreeMap::new();
    for found in import.captures_iter(root) {
        let mut words = word
            .find_iter(&found[1])
            .map(|word| word.as_str().to_string());
        let home = words.next().expect("a path");
        homes.extend(words.map(|name| (name, home.clone())));
    }
    let mut imports = BTreeMap::<String, BTreeSet<String>>::new();
    for (path, text) in &all {
        let inner: Vec<&str> = path[folder.len() + 1..]
            .trim_end_matches(".rs")
            .split('/')
            .filter(|&part| part != "mod")
            .collect();
        let Some(&module) = inner.first() else {
            continue;
        };
        let relative = "super::".repeat(inner.len());
        let used = imports.entry(module.into()).or_default();
        for found in import.captures_iter(text) {
            let Some(rest) = found[1]
                .strip_prefix(&absolute)
                .or(found[1].strip_prefix(&relative))
            else {
                continue;
            };
            let names =
                word.find_iter(rest)
                    .take(if rest.starts_with('{') { usize::MAX } else { 1 });
            for name in names.map(|name| name.as_str()) {
                used.insert(homes.get(name).map_or(name, String::as_str).into());
            }
        }
        used.remove(module);
    }
    imports
}

/// The modules that are left once all that lead to no circle have been taken away.
fn circle(mut imports: BTreeMap<String, BTreeSet<String>>) -> Vec<String> {
    loop {
        let left: BTreeSet<String> = imports.keys().cloned().collect();
        imports.retain(|_, used| !used.is_disjoint(&left));
        if imports.len() == left.len() {
            return left.into_iter().collect();
        }
    }
}

#[test]
fn a_circle_is_found() {
    let imports = |pairs: [(&str, &str); 3]| {
        pairs
            .map(|(from, to)| (from.into(), [to.into()].into()))
            .into()
    };
    assert_eq!(
        circle(imports([("a", "b"), ("b", "a"), ("c", "std")])),
        ["a", "b"]
    );
    assert!(circle(imports([("a", "b"), ("b", "c"), ("c", "std")])).is_empty());
    assert!(imports_within("src/ui")["shell"].contains("state"));
}

#[test]
fn the_page_and_the_language_have_no_circles_of_imports() {
    let roots = [
        files("src/ui", "rs"),
        files("src/script", "rs"),
        files("src/tools", "rs"),
    ]
    .concat();
    for folder in roots
        .iter()
        .filter_map(|(path, _)| path.strip_suffix("/mod.rs"))
    {
        let circle = circle(imports_within(folder));
        assert!(
            circle.is_empty(),
            "in {folder}, these lead to a circle: {circle:?}"
        );
    }
}

/// Classes and roles are in lower case too, so this sees only text that begins with a capital.
/// The pseudo-locale test in the browser sees the rest.
#[test]
fn no_component_holds_text_for_people() {
    let capitalised = Regex::new(r#""([A-Z][a-z][^"]*)""#).expect("a pattern");
    let key = Regex::new("^(Arrow[A-Z][a-z]+|Page(Up|Down)|Enter|Tab|Escape)$").expect("a pattern");
    for (path, text) in files("src/ui", "rs") {
        let code = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        for found in code.flat_map(|line| capitalised.captures_iter(line)) {
            assert!(
                key.is_match(&found[1]),
                "{path} has {}, which belongs in public/locales",
                &found[0]
            );
        }
    }
}
