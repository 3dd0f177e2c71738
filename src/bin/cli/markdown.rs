//! Finds the scenarios in a Markdown file.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use replay_lab::script::clean;

/// A fenced block of the language `replay-lab`.
pub struct Fenced {
    /// That of its opening fence, from 1.
    pub line: usize,
    pub text: String,
}

/// Every such block, in order.
pub fn fenced(markdown: &str) -> Vec<Fenced> {
    let plain = without_admonitions(&clean(markdown));
    let mut blocks = Vec::new();
    let mut open = None;
    for (event, span) in Parser::new(&plain).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if is_ours(&info) => {
                open = Some(Fenced {
                    line: 1 + plain[..span.start].matches('\n').count(),
                    text: String::new(),
                });
            }
            Event::Text(text) => {
                if let Some(block) = &mut open {
                    block.text += &text;
                }
            }
            Event::End(TagEnd::CodeBlock) => {
                if let Some(block) = open.take() {
                    blocks.push(block);
                }
            }
            _ => {}
        }
    }
    blocks
}

/// Whether a fence names our language, also as `replay-lab,hidelines=#`, `replay-lab title="A"` or `{ .replay-lab }`.
fn is_ours(info: &str) -> bool {
    let mut words = info
        .trim_start_matches(['{', ' ', '.'])
        .split([' ', '\t', ',', '{', '}']);
    words.next() == Some("replay-lab")
}

/// MkDocs indents the body of an admonition or a tab, which CommonMark would take for code.
/// Every line keeps its number.
fn without_admonitions(markdown: &str) -> String {
    const OPENERS: [&str; 6] = ["!!! ", "??? ", "???+ ", "=== \"", "===+ \"", "===! \""];
    // The indentation of each body that is open.
    let mut bodies: Vec<usize> = Vec::new();
    let mut lines = Vec::new();
    for line in markdown.split('\n') {
        let text = line.trim_start_matches([' ', '\t']);
        let margin = &line[..line.len() - text.len()];
        let indent: usize = margin.chars().map(|c| if c == '\t' { 4 } else { 1 }).sum();
        if !text.is_empty() {
            bodies.retain(|&body| body <= indent);
        }
        if OPENERS.iter().any(|opener| text.starts_with(opener)) {
            bodies.push(indent + 4);
            lines.push(String::new());
        } else if let Some(&body) = bodies.last() {
            lines.push(" ".repeat(indent.saturating_sub(body)) + text);
        } else {
            lines.push(line.into());
        }
    }
    lines.join("\n")
}
