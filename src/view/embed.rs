//! The text that passes between a playground and another site: snippets going out, scenarios coming in.

use super::diagnostic::Complaint;
use super::words::page;
use crate::base::Problem;
use crate::session::{Rejection, Session};

pub const LESSON: &str = "Lesson";
pub const MANUAL: &str = "Attributes, colours, and recipes for mdBook, MkDocs and Docusaurus";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snippet {
    pub name: &'static str,
    /// The label of the button that copies it.
    pub copy: &'static str,
    pub lead: &'static str,
    pub text: String,
}

/// The folder of a page whose address has no fragment.
pub fn folder_of(page: &str) -> String {
    let path = page.split('?').next().unwrap_or(page);
    path[..path.rfind('/').map_or(0, |slash| slash + 1)].into()
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", escaped(text).replace('"', "&quot;"))
}

fn element(site: &str, attribute: &str, contents: &str, fragment: &str) -> Snippet {
    let (script, link) = (
        quoted(&format!("{site}replay-lab.js")),
        quoted(&format!("{site}#{fragment}")),
    );
    let text = format!(
        "<script type=\"module\" blocking=\"render\" src={script}></script>\n<replay-lab {attribute}>\n{contents}\
         <p>This example needs JavaScript to run. <a href={link}>Open in Replay Lab</a></p>\n</replay-lab>"
    );
    Snippet {
        name: "HTML",
        copy: "Copy HTML",
        lead: "For any page. One script serves every example on it.",
        text,
    }
}

fn iframe(address: &str) -> Snippet {
    let text = format!(
        "<iframe src={} title=\"Replay Lab\" width=\"100%\" height=\"600\" loading=\"lazy\" frameborder=\"0\"></iframe>",
        quoted(address)
    );
    Snippet {
        name: "Iframe",
        copy: "Copy iframe",
        lead: "For a host that allows no scripts.",
        text,
    }
}

pub fn snippets(site: &str, session: &Session) -> Result<Vec<Snippet>, Problem> {
    let document = session.document();
    let (fragment, text) = (document.to_link()?, document.text.trim_end());
    let at = if session.run().is_at_end(session.script()) {
        "end".into()
    } else {
        document.cursor.to_string()
    };
    // In Markdown, a blank line would end the HTML.
    let lines: Vec<String> = text
        .lines()
        .map(|line| {
            if line.trim().is_empty() {
                "&#32;".into()
            } else {
                escaped(line)
            }
        })
        .collect();
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    Ok(vec![
        element(
            site,
            &format!("at=\"{at}\""),
            &format!("<pre>{}</pre>\n", lines.join("\n")),
            &fragment,
        ),
        Snippet {
            name: "Markdown",
            copy: "Copy Markdown",
            lead: "For a docs site that loads the script. It opens where its story begins, and `replay-lab check` tests it.",
            text: format!("{fence}replay-lab\n{text}\n{fence}"),
        },
        iframe(&format!("{site}embed.html#{fragment}")),
    ])
}

pub fn lesson_snippets(site: &str, id: &str) -> Vec<Snippet> {
    vec![
        element(
            site,
            &format!("lesson={}", quoted(id)),
            "",
            &format!("lesson={id}"),
        ),
        iframe(&format!("{site}embed.html?lesson={id}")),
    ]
}

/// Text as the editor would hold it, with one kind of line break, and without the indentation of the page around it.
pub fn tidy(text: &str) -> String {
    let text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let shared = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map(indent)
        .min()
        .unwrap_or(0);
    text.split('\n')
        .map(|line| &line[indent(line).min(shared)..])
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn bad_place(at: &str) -> String {
    format!(
        "`at=\"{at}\"` is not a place in the scenario. Write `end`, or how many commands to run."
    )
}

/// The first few things wrong, one a line.
pub fn refusal(rejection: &Rejection) -> String {
    let line = |Complaint { remark, excerpt }: Complaint| page::remark(&remark, excerpt.is_some());
    Complaint::all_of(rejection)
        .into_iter()
        .take(3)
        .map(line)
        .collect::<Vec<_>>()
        .join("\n")
}
