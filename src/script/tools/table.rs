//! Tables as Kafka's tools print them: left-aligned, padded, one space apart.

/// A column's heading and least width.
#[derive(Clone, Copy)]
pub enum Column {
    /// A longer value pushes the rest of its row along.
    Fixed(&'static str, usize),
    /// As wide as its longest value.
    Grows(&'static str, usize),
}

pub fn table(columns: &[Column], rows: &[Vec<String>]) -> String {
    let layout = columns.iter().enumerate().map(|(index, column)| match *column {
        Column::Fixed(heading, width) => (heading.to_string(), width),
        Column::Grows(heading, least) => {
            (heading.to_string(), rows.iter().map(|row| row[index].chars().count()).fold(least, usize::max))
        }
    });
    let (headings, widths): (Vec<String>, Vec<usize>) = layout.unzip();
    let line = |row: &Vec<String>| {
        row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")).collect::<Vec<_>>().join(" ")
    };
    [&headings].into_iter().chain(rows).map(line).collect::<Vec<_>>().join("\n")
}
