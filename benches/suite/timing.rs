//! Clocks and tables.

use std::path::Path;
use std::time::Instant;

use anyhow::Result;

/// The microseconds that `work` takes, and its result.
pub fn once<T>(work: impl FnOnce() -> Result<T>) -> Result<(f64, T)> {
    let started = Instant::now();
    let result = work()?;
    Ok((started.elapsed().as_secs_f64() * 1e6, result))
}

/// The mean microseconds for each item, in the best of five passes.
pub fn each<T>(items: &[T], mut work: impl FnMut(&T) -> Result<()>) -> Result<f64> {
    let mut best = f64::INFINITY;
    for _ in 0..5 {
        best = best.min(once(|| items.iter().try_for_each(&mut work))?.0);
    }
    Ok(best / items.len() as f64)
}

/// The value that `part` of them do not pass. It sorts them.
pub fn percentile(values: &mut [f64], part: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * part) as usize]
}

pub fn geometric_mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    (values.map(f64::ln).sum::<f64>() / count).exp()
}

/// A number with about three significant digits.
pub fn figure(value: f64) -> String {
    let decimals =
        if value == 0.0 { 0 } else { (2 - value.log10().floor() as i32).clamp(0, 3) as usize };
    format!("{value:.decimals$}")
}

pub fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn heading(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub fn row(name: &str, values: &[f64]) {
    let figures: Vec<_> = values.iter().map(|&value| figure(value)).collect();
    println!("| {name} | {} |", figures.join(" | "));
}
