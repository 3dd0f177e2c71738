//! Finds the scenarios in a Markdown file.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

/// The text of each fenced block of the language `replay-lab`, and the line of its opening fence.
pub fn fenced(markdown: &str) -> Vec<(usize, String)> {
    let plain = without_admonitions(
        &markdown
            .trim_start_matches('\u{feff}')
            .replace("\r\n", "\n")
            .replace('\r', "\n"),
    );
    let (mut blocks, mut open) = (Vec::new(), None);
    for (event, span) in Parser::new(&plain).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if is_ours(&info) => {
                open = Some((1 + plain[..span.start].matches('\n').count(), String::new()));
            }
            Event::Text(text) => open.iter_mut().for_each(|(_, block)| *block += &text),
            Event::End(TagEnd::CodeBlock) => blocks.extend(open.take()),
            _ => {}
        }
    }
    blocks
}

/// Also as `replay-lab,hidelines=#`, `replay-lab title="A"` and `{ .replay-lab }`.
fn is_ours(info: &str) -> bool {
    info.trim_start_matches(['{', ' ', '.'])
        .split([' ', '\t', ',', '{', '}'])
        .next()
        == Some("replay-lab")
}

/// MkDocs indents the body of an admonition or a tab, which CommonMark would take for code. Every line keeps its number.
fn without_admonitions(markdown: &str) -> String {
    // The indentation of each body that is open.
    let mut bodies: Vec<usize> = Vec::new();
    let lines = markdown.split('\n').map(|line| {
        let text = line.trim_start_matches([' ', '\t']);
        let indent: usize = line[..line.len() - text.len()]
            .chars()
            .map(|c| if c == '\t' { 4 } else { 1 })
            .sum();
        if !text.is_empty() {
            bodies.retain(|&body| body <= indent);
        }
        if ["!!! ", "??? ", "???+ ", "=== \"", "===+ \"", "===! \""]
            .iter()
            .any(|mark| text.starts_with(mark))
        {
            bodies.push(indent + 4);
            return String::new();
        }
        bodies.last().map_or_else(
            || line.into(),
            |&body| " ".repeat(indent.saturating_sub(body)) + text,
        )
    });
    lines.collect::<Vec<_>>().join("\n")
}
