//! The small Markdown that lessons are written in. It is read into parts, and so can never become raw HTML.

/// A piece of prose that stands on lines of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Paragraph(Vec<Inline>),
    List(Vec<Vec<Inline>>),
    /// Rows of cells. The first row is the head.
    Table(Vec<Vec<Vec<Inline>>>),
    Code(String),
}

/// A stretch of text within a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inline {
    Text(String),
    Code(String),
    Strong(String),
    Link {
        text: String,
        target: String,
    },
    /// A word that the glossary explains under `term`.
    Term {
        text: String,
        term: String,
    },
}

/// Reads a whole text.
pub fn blocks(text: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut lines = text.lines().peekable();
    while let Some(first) = lines.next() {
        let mut own = vec![first];
        let mut take_while = |belongs: &dyn Fn(&str) -> bool| {
            while let Some(line) = lines.next_if(|line| belongs(line)) {
                own.push(line);
            }
        };
        if first.starts_with("```") {
            take_while(&|line| !line.starts_with("```"));
            lines.next();
            blocks.push(Block::Code(own[1..].join("\n")));
        } else if first.starts_with('|') {
            take_while(&|line| line.starts_with('|'));
            let rows = own.iter().filter(|row| !row.contains("---"));
            blocks.push(Block::Table(rows.map(|row| cells(row)).collect()));
        } else if first.starts_with("- ") {
            take_while(&|line| !line.is_empty());
            let items = own.join("\n")[2..].split("\n- ").map(inlines).collect();
            blocks.push(Block::List(items));
        } else if !first.is_empty() {
            take_while(&continues_paragraph);
            blocks.push(Block::Paragraph(inlines(&own.join("\n"))));
        }
    }
    blocks
}

fn continues_paragraph(line: &str) -> bool {
    !line.is_empty() && !["```", "|", "- "].iter().any(|mark| line.starts_with(mark))
}

/// Reads a table's row, which begins with a bar.
fn cells(row: &str) -> Vec<Vec<Inline>> {
    let cells = row[1..].trim_end_matches('|').split('|');
    cells.map(|cell| inlines(cell.trim())).collect()
}

/// A page on the web, or one of the manual's. Nothing that a browser would run.
fn is_safe(target: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.#=&".contains(c);
    target.starts_with("https://") || target.starts_with("http://") || target.chars().all(is_plain)
}

/// If `text` begins with `open`: what lies between that and `close`, and the text after it.
fn enclosed<'a>(text: &'a str, open: &str, close: &str) -> Option<(&'a str, &'a str)> {
    // A mark that is never closed is looked past no further than this, so that reading stays linear.
    const LONGEST: usize = 600;
    let rest = text.strip_prefix(open)?;
    let near = &rest.as_bytes()[..rest.len().min(LONGEST)];
    let length = near
        .windows(close.len())
        .position(|bytes| bytes == close.as_bytes())?;
    Some((&rest[..length], &rest[length + close.len()..]))
}

/// What is marked up at the very start of `text`, and the text after it.
fn marked(text: &str) -> Option<(Inline, &str)> {
    if let Some((code, rest)) = enclosed(text, "`", "`") {
        return Some((Inline::Code(code.into()), rest));
    }
    if let Some((strong, rest)) = enclosed(text, "**", "**") {
        return Some((Inline::Strong(strong.into()), rest));
    }
    if let Some((both, rest)) = enclosed(text, "[[", "]]") {
        let (text, term) = both.split_once('|').unwrap_or((both, both));
        let term = Inline::Term {
            text: text.into(),
            term: term.into(),
        };
        return Some((term, rest));
    }
    let (label, rest) = enclosed(text, "[", "]")?;
    let (target, rest) = enclosed(rest, "(", ")")?;
    if !is_safe(target) {
        return None;
    }
    let link = Inline::Link {
        text: label.into(),
        target: target.into(),
    };
    Some((link, rest))
}

/// Reads the text of one paragraph, item or cell.
pub fn inlines(text: &str) -> Vec<Inline> {
    let text = text.replace('\n', " ");
    let mut parts = Vec::new();
    let mut rest = text.as_str();
    while let Some(c) = rest.chars().next() {
        if let Some((inline, after)) = marked(rest) {
            parts.push(inline);
            rest = after;
            continue;
        }
        match parts.last_mut() {
            Some(Inline::Text(plain)) => plain.push(c),
            _ => parts.push(Inline::Text(c.into())),
        }
        rest = &rest[c.len_utf8()..];
    }
    parts
}
