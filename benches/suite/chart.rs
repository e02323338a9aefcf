//! A bar chart of ratios, as SVG.

use std::path::Path;

use anyhow::Result;
use svg::Document;
use svg::node::element::{Line, Rectangle, Text};

use crate::timing::figure;

const SERIES: [(&str, &str); 2] = [("unprepared", "#74a9cf"), ("prepared", "#045a8d")];
const LEFT: f64 = 140.0;
const TOP: f64 = 56.0;
const ROW: f64 = 34.0;
const LONGEST_BAR: f64 = 520.0;

/// Draws a pair of bars for each row, and a line at a ratio of 1.
pub fn save(path: &Path, title: &str, rows: &[(&str, [f64; 2])]) -> Result<()> {
    let unit = LONGEST_BAR / rows.iter().flat_map(|row| row.1).fold(1.0, f64::max);
    let (width, height) = (LEFT + LONGEST_BAR + 60.0, TOP + ROW * rows.len() as f64);
    let text = |words: &str, x: f64, y: f64| Text::new(words).set("x", x.round()).set("y", y);
    let bar = |x: f64, y: f64, width: f64, height: f64, fill: &str| {
        Rectangle::new()
            .set("x", x)
            .set("y", y)
            .set("width", width.round())
            .set("height", height)
            .set("fill", fill)
    };
    let mut chart = Document::new().set("viewBox", (0, 0, width, height)).set("width", width);
    chart = chart
        .set("font-family", "sans-serif")
        .set("font-size", 12)
        .add(bar(0.0, 0.0, width, height, "white"));
    chart = chart.add(text(title, LEFT, 18.0).set("font-weight", "bold"));
    for (series, (name, fill)) in SERIES.into_iter().enumerate() {
        let x = LEFT + 110.0 * series as f64;
        chart = chart.add(bar(x, 30.0, 12.0, 12.0, fill)).add(text(name, x + 18.0, 40.0));
        for (place, (_, ratios)) in rows.iter().enumerate() {
            let (y, length) =
                (TOP + ROW * place as f64 + 13.0 * series as f64, ratios[series] * unit);
            let label = format!("{}×", figure(ratios[series]));
            chart = chart.add(bar(LEFT, y, length, 12.0, fill)).add(text(
                &label,
                LEFT + length + 5.0,
                y + 10.0,
            ));
        }
    }
    for (place, (name, _)) in rows.iter().enumerate() {
        chart = chart
            .add(text(name, LEFT - 8.0, TOP + ROW * place as f64 + 17.0).set("text-anchor", "end"));
    }
    let even = (LEFT + unit).round();
    let line = Line::new().set("x1", even).set("x2", even).set("y1", TOP - 6.0).set("y2", height);
    Ok(svg::save(path, &chart.add(line.set("stroke", "#d9480f")))?)
}
