//! The small Markdown that lessons are written in. It is read into parts, and so can never become raw HTML.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Paragraph(Vec<Inline>),
    List(Vec<Vec<Inline>>),
    /// Rows of cells. The first row is the head.
    Table(Vec<Vec<Vec<Inline>>>),
    Code(String),
}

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

pub fn blocks(text: &str) -> Vec<Block> {
    let (mut blocks, mut lines) = (Vec::new(), text.lines().peekable());
    while let Some(first) = lines.next() {
        let mut run = vec![first];
        let mut take = |belongs: &dyn Fn(&str) -> bool| {
            run.extend(std::iter::from_fn(|| lines.next_if(|at| belongs(at))))
        };
        if first.starts_with("```") {
            take(&|line| !line.starts_with("```"));
            lines.next();
            blocks.push(Block::Code(run[1..].join("\n")));
        } else if first.starts_with('|') {
            take(&|line| line.starts_with('|'));
            let rows = run.iter().filter(|row| !row.contains("---"));
            let cells = |row: &&str| {
                row[1..]
                    .trim_end_matches('|')
                    .split('|')
                    .map(|at| inlines(at.trim()))
                    .collect()
            };
            blocks.push(Block::Table(rows.map(cells).collect()));
        } else if first.starts_with("- ") {
            take(&|line| !line.is_empty());
            blocks.push(Block::List(
                run.join("\n")[2..].split("\n- ").map(inlines).collect(),
            ));
        } else if !first.is_empty() {
            take(&|line| {
                !line.is_empty() && !["```", "|", "- "].iter().any(|mark| line.starts_with(mark))
            });
            blocks.push(Block::Paragraph(inlines(&run.join("\n"))));
        }
    }
    blocks
}

/// A page on the web, or one of the manual's. Nothing that a browser would run.
fn is_safe(target: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.#=&".contains(c);
    target.starts_with("https://") || target.starts_with("http://") || target.chars().all(is_plain)
}

/// What is marked up at the very start of `text`, and the text after it.
fn marked(text: &str) -> Option<(Inline, &str)> {
    // A mark that is never closed is looked past no further than this, so that reading stays linear.
    const LONGEST: usize = 600;
    let between = |text: &'_ str, open: &str, close: &str| {
        let rest = text.strip_prefix(open)?.as_bytes();
        let length = rest[..rest.len().min(LONGEST)]
            .windows(close.len())
            .position(|at| at == close.as_bytes())?;
        Some((
            text[open.len()..open.len() + length].to_string(),
            open.len() + length + close.len(),
        ))
    };
    let (inline, length) = if let Some((code, length)) = between(text, "`", "`") {
        (Inline::Code(code), length)
    } else if let Some((strong, length)) = between(text, "**", "**") {
        (Inline::Strong(strong), length)
    } else if let Some((both, length)) = between(text, "[[", "]]") {
        let (text, term) = both.split_once('|').unwrap_or((&both, &both));
        (
            Inline::Term {
                text: text.into(),
                term: term.into(),
            },
            length,
        )
    } else {
        let (label, before) = between(text, "[", "]")?;
        let (target, length) =
            between(&text[before..], "(", ")").filter(|(target, _)| is_safe(target))?;
        (
            Inline::Link {
                text: label,
                target,
            },
            before + length,
        )
    };
    Some((inline, &text[length..]))
}

pub fn inlines(text: &str) -> Vec<Inline> {
    let text = text.replace('\n', " ");
    let (mut parts, mut rest) = (Vec::new(), text.as_str());
    while let Some(c) = rest.chars().next() {
        match (marked(rest), parts.last_mut()) {
            (Some((inline, after)), _) => {
                parts.push(inline);
                rest = after;
                continue;
            }
            (None, Some(Inline::Text(plain))) => plain.push(c),
            (None, _) => parts.push(Inline::Text(c.into())),
        }
        rest = &rest[c.len_utf8()..];
    }
    parts
}
