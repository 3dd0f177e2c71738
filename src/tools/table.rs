//! Tables as Kafka's tools print them: left-aligned, padded, one space apart.

use super::terminal::Terminal;

/// A column's heading and least width.
#[derive(Clone, Copy)]
pub enum Column {
    /// A longer value pushes the rest of its row along.
    Fixed(&'static str, usize),
    /// As wide as its longest value.
    Grows(&'static str, usize),
}

impl Column {
    pub fn heading(self) -> &'static str {
        match self {
            Self::Fixed(heading, _) | Self::Grows(heading, _) => heading,
        }
    }
}

impl Terminal<'_> {
    /// Prints a blank line first, as all but one of Kafka's tables do.
    pub fn table(&mut self, columns: &[Column], rows: &[Vec<String>]) {
        self.out("");
        self.bare_table(columns, rows);
    }

    /// Prints the headings and the rows, and nothing before them.
    pub fn bare_table(&mut self, columns: &[Column], rows: &[Vec<String>]) {
        let mut headings = Vec::new();
        let mut widths = Vec::new();
        for (index, &column) in columns.iter().enumerate() {
            let lengths = rows.iter().map(|row| row[index].chars().count());
            headings.push(column.heading().to_string());
            widths.push(match column {
                Column::Fixed(_, width) => width,
                Column::Grows(_, least) => lengths.fold(least, usize::max),
            });
        }
        for row in [&headings].into_iter().chain(rows) {
            let cells = row.iter().zip(&widths);
            let cells: Vec<String> = cells.map(|(cell, &width)| padded(cell, width)).collect();
            self.out(&cells.join(" "));
            if self.spend(0).is_err() {
                return;
            }
        }
    }
}

/// Not by `format!`, which panics at a width past 65,535.
fn padded(cell: &str, width: usize) -> String {
    let padding = " ".repeat(width.saturating_sub(cell.chars().count()));
    [cell, &padding].concat()
}

/// Keeps the columns, or the cells of a row, at the places that are `shown`.
pub fn only_shown<T, const N: usize>(shown: [bool; N], cells: [T; N]) -> Vec<T> {
    let kept = cells
        .into_iter()
        .zip(shown)
        .filter(|&(_, is_shown)| is_shown);
    kept.map(|(cell, _)| cell).collect()
}
