//! Tables, aligned for a terminal or as Markdown.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Text,
    Markdown,
}

/// Rounds, and separates thousands.
pub fn number(value: f64) -> String {
    let mut digits = format!("{value:.0}");
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// The first row is the heading. Columns with nothing below it are left out.
pub fn print(rows: &[Vec<String>], style: Style) {
    let cell = |row: usize, column: usize| rows[row].get(column).map_or("", String::as_str);
    let columns: Vec<_> = (0..rows[0].len())
        .filter(|&column| (1..rows.len()).any(|row| !cell(row, column).is_empty()))
        .map(|column| (column, (0..rows.len()).map(|row| cell(row, column).len()).max().unwrap_or(0)))
        .collect();
    for row in 0..rows.len() {
        let cells = columns.iter().map(|&(column, width)| match (style, column) {
            (Style::Markdown, _) => cell(row, column).into(),
            (Style::Text, 0) => format!("{:<width$}", cell(row, column)),
            (Style::Text, _) => format!("{:>width$}", cell(row, column)),
        });
        let cells: Vec<String> = cells.collect();
        match style {
            Style::Text => println!("{}", cells.join("  ").trim_end()),
            Style::Markdown => println!("| {} |", cells.join(" | ")),
        }
        if style == Style::Markdown && row == 0 {
            println!("|---|{}", "--:|".repeat(columns.len().saturating_sub(1)));
        }
    }
    println!();
}
