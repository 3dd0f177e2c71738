//! Tables as Kafka's tools print them: left-aligned, padded, one space apart.

use super::Terminal;

/// A column's heading and least width.
#[derive(Clone, Copy)]
pub enum Column {
    /// A longer value pushes the rest of its row along.
    Fixed(&'static str, usize),
    /// As wide as its longest value.
    Grows(&'static str, usize),
}

impl Terminal<'_> {
    /// Prints a blank line first, as all but one of Kafka's tables do.
    pub(super) fn table(&mut self, columns: &[Column], rows: &[Vec<String>]) {
        self.out("");
        self.bare_table(columns, rows);
    }

    pub(super) fn bare_table(&mut self, columns: &[Column], rows: &[Vec<String>]) {
        let layout = columns
            .iter()
            .enumerate()
            .map(|(index, column)| match *column {
                Column::Fixed(heading, width) => (heading.to_string(), width),
                Column::Grows(heading, least) => (
                    heading.to_string(),
                    rows.iter()
                        .map(|row| row[index].chars().count())
                        .fold(least, usize::max),
                ),
            });
        let (headings, widths): (Vec<String>, Vec<usize>) = layout.unzip();
        for row in [&headings].into_iter().chain(rows) {
            // Not `format!`, which panics at a width past 65,535.
            let padded = |(cell, width): (&String, &usize)| {
                [
                    cell,
                    &*" ".repeat(width.saturating_sub(cell.chars().count())),
                ]
                .concat()
            };
            self.out(
                &row.iter()
                    .zip(&widths)
                    .map(padded)
                    .collect::<Vec<_>>()
                    .join(" "),
            );
            if self.spend(0).is_err() {
                return;
            }
        }
    }
}
