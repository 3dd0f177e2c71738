//! Bad input: the line, the word, and the likely fix.

use super::text::Paragraph;
use crate::view::diagnostic::Complaint;
use leptos::prelude::*;

/// What is wrong with some input, with each word that is to blame marked in its line.
#[component]
pub fn Complaints(
    complaints: Vec<Complaint>,
    /// Whether to give line numbers, which mean something only for a whole text.
    #[prop(optional)]
    with_lines: bool,
) -> impl IntoView {
    let complaint = |Complaint { remark, excerpt }: Complaint| {
        let text = remark.text(with_lines && excerpt.is_some());
        let excerpt = excerpt
            .map(|[before, word, after]| view! { <pre>{before} <mark>{word}</mark> {after}</pre> });
        view! {
            <div class="complaint">
                <Paragraph text />
                {excerpt}
            </div>
        }
    };
    complaints.into_iter().map(complaint).collect_view()
}
