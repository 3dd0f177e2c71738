//! Holds the code to the Fluent files: no message is missing or unused, and each is given just its arguments.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::{Expr, ExprLit, Lit, Token};

/// The names of a message's arguments.
type Names = BTreeSet<String>;

/// One place where the code asks for a message.
#[derive(Debug, PartialEq)]
struct Use {
    id: String,
    arguments: Names,
}

/// The path and the text of each file under `folder` that has this extension.
fn files(folder: &str, extension: &str) -> Vec<(String, String)> {
    let entries = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter();
    entries
        .map(|entry| entry.expect("a folder that can be read").into_path())
        .filter(|path| path.extension().is_some_and(|own| own == extension))
        .map(|path| {
            let text = std::fs::read_to_string(&path).expect("a file that can be read");
            (path.display().to_string(), text)
        })
        .collect()
}

fn variables_of_pattern(pattern: &Pattern<&str>, names: &mut Names) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            variables_of_expression(expression, names);
        }
    }
}

fn variables_of_expression(expression: &Expression<&str>, names: &mut Names) {
    match expression {
        Expression::Inline(inline) => variables_of_inline(inline, names),
        Expression::Select { selector, variants } => {
            variables_of_inline(selector, names);
            for variant in variants {
                variables_of_pattern(&variant.value, names);
            }
        }
    }
}

fn variables_of_inline(inline: &InlineExpression<&str>, names: &mut Names) {
    match inline {
        InlineExpression::VariableReference { id } => drop(names.insert(id.name.into())),
        InlineExpression::Placeable { expression } => variables_of_expression(expression, names),
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        _ => panic!("a message stands alone, with no references or functions: {inline:?}"),
    }
}

/// Each message of these Fluent files, with the arguments that it takes.
fn catalogue(files: &[(String, String)]) -> BTreeMap<String, Names> {
    let mut messages = BTreeMap::new();
    for (path, text) in files {
        let resource = fluent_syntax::parser::parse(text.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{path} does not parse: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let id = message.id.name;
            assert!(message.attributes.is_empty(), "{id} has attributes");
            let mut names = Names::new();
            variables_of_pattern(&message.value.expect("a message has a value"), &mut names);
            assert!(
                messages.insert(id.into(), names).is_none(),
                "{id} stands twice"
            );
        }
    }
    messages
}

fn argument_name(argument: &Expr) -> String {
    match argument {
        Expr::Assign(assignment) => argument_name(&assignment.left),
        Expr::Path(path) => path.path.segments[0].ident.to_string(),
        _ => panic!("an argument is `name` or `name = value`"),
    }
}

/// None for the macro's own definition, which is no list of expressions.
fn use_of_macro(contents: TokenStream) -> Option<Use> {
    let parts = Punctuated::<Expr, Token![,]>::parse_terminated
        .parse2(contents)
        .ok()?;
    let Some(Expr::Lit(ExprLit {
        lit: Lit::Str(id), ..
    })) = parts.first()
    else {
        panic!("an id is written out");
    };
    Some(Use {
        id: id.value(),
        arguments: parts.iter().skip(1).map(argument_name).collect(),
    })
}

/// By tokens, so that uses inside other macros are found too.
fn uses_in_rust(tokens: TokenStream) -> Vec<Use> {
    let tokens = Vec::from_iter(tokens);
    let mut uses = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..index]
            && name == "message"
            && bang.as_char() == '!'
        {
            uses.extend(use_of_macro(group.stream()));
        }
        uses.extend(uses_in_rust(group.stream()));
    }
    uses
}

/// `message("id")` or `message("id", { name, other: value })`, in which a value has no comma or brace.
fn uses_in_script(text: &str) -> Vec<Use> {
    let call = Regex::new(r#"\bmessage\(\s*"([^"]+)"(?:,\s*\{([^}]*)\})?"#).expect("a pattern");
    let name = Regex::new(r"(?:^|,)\s*(\w+)").expect("a pattern");
    call.captures_iter(text)
        .map(|found| {
            let arguments = found.get(2).map_or("", |arguments| arguments.as_str());
            Use {
                id: found[1].into(),
                arguments: name
                    .captures_iter(arguments)
                    .map(|name| name[1].into())
                    .collect(),
            }
        })
        .collect()
}

/// What is wrong between a catalogue and its uses, a line each.
fn faults(catalogue: &BTreeMap<String, Names>, uses: &[Use]) -> Vec<String> {
    let mut faults = Vec::new();
    for Use { id, arguments } in uses {
        match catalogue.get(id) {
            None => faults.push(format!("{id} is missing")),
            Some(wanted) if wanted != arguments => {
                faults.push(format!("{id} takes {wanted:?}, not {arguments:?}"))
            }
            Some(_) => {}
        }
    }
    let unused = catalogue
        .keys()
        .filter(|id| uses.iter().all(|used| used.id != **id));
    faults.extend(unused.map(|id| format!("{id} is unused")));
    faults
}

#[test]
fn the_code_and_the_english_files_agree() {
    let mut uses = Vec::new();
    for (_, text) in files("src", "rs") {
        uses.extend(uses_in_rust(text.parse().unwrap()));
    }
    for (_, text) in [files("public", "js"), files("scripts", "js")].concat() {
        uses.extend(uses_in_script(&text));
    }
    let faults = faults(&catalogue(&files("public/locales/en", "ftl")), &uses);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_kind_of_fault_is_found() {
    let text = "idle = Idle\nlag = { $count ->\n [one] One in { $topic }\n *[other] Many\n}\nhello = Hello, { $name }\n";
    let code = r#"view! { <p>{message!("lag", count = f(a, b))} {message!("gone")}</p> }"#;
    let mut uses = uses_in_rust(code.parse().unwrap());
    uses.extend(uses_in_script(
        r#"message("hello", { name: user.name, age })"#,
    ));
    assert_eq!(
        faults(&catalogue(&[("sample".into(), text.into())]), &uses),
        [
            r#"lag takes {"count", "topic"}, not {"count"}"#,
            "gone is missing",
            r#"hello takes {"name"}, not {"age", "name"}"#,
            "idle is unused",
        ]
    );
}
