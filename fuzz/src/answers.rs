//! x
/// x
pub fn run(_: &[u8]) -> anyhow::Result<()> {
    Ok(())
}
