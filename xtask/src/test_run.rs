//! Runs a test runner, and refuses a run that tested nothing.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use xshell::Cmd;

/// Shows the runner's output as it comes, and returns it.
/// `count_label` is the text that the runner prints before its number of tests.
pub fn run(runner: Cmd, count_label: &str) -> Result<String> {
    let shown = runner.to_string();
    eprintln!("$ {shown}");
    let mut child = Command::from(runner).stdout(Stdio::piped()).spawn()?;
    let mut output = String::new();
    for line in BufReader::new(child.stdout.take().context("no output pipe")?).split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned() + "\n";
        print!("{line}");
        output += &line;
    }
    ensure!(child.wait()?.success(), "`{shown}` failed");
    ensure!(total(&output, count_label) > 0, "`{shown}` ran no tests");
    Ok(output)
}

/// Adds up the numbers that follow `label`.
pub fn total(output: &str, label: &str) -> u64 {
    output
        .split(label)
        .skip(1)
        .filter_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u64>().ok())
        .sum()
}

#[cfg(test)]
mod tests {
    use super::total;

    #[test]
    fn adds_the_counts_of_every_summary() {
        assert_eq!(total("7 ok. 12 passed\nok. 0 passed\nok. 3", "ok. "), 15);
    }

    #[test]
    fn output_without_a_summary_counts_as_no_tests() {
        assert_eq!(total("Could not load Tests.dll", "Tests run: "), 0);
    }
}
