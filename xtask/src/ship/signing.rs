//! Checks that the macOS plugin can be signed, as Unity signs every Mac build.

use anyhow::{Context, Result, bail, ensure};
use goblin::mach::constants::cputype::get_arch_name_from_types;
use goblin::mach::header::SIZEOF_HEADER_64;
use goblin::mach::load_command::{LC_CODE_SIGNATURE, SIZEOF_LINKEDIT_DATA_COMMAND};
use goblin::mach::{MachO, MultiArch, SingleArch};

/// A signature adds a load command to each slice. With no room, `codesign` writes it over the code.
pub fn require_room(universal: &[u8]) -> Result<()> {
    for slice in &MultiArch::new(universal)? {
        let SingleArch::MachO(slice) = slice? else { bail!("the macOS plugin holds an archive") };
        let is_signed = slice.load_commands.iter().any(|it| it.command.cmd() == LC_CODE_SIGNATURE);
        let room = bytes_after_commands(&slice)?;
        ensure!(
            is_signed || room >= SIZEOF_LINKEDIT_DATA_COMMAND,
            "The {} slice of the macOS plugin has {room} spare bytes in its header, and a signature \
             needs {SIZEOF_LINKEDIT_DATA_COMMAND}. Link it with `-headerpad`.",
            get_arch_name_from_types(slice.header.cputype(), slice.header.cpusubtype())
                .unwrap_or("unknown")
        );
    }
    Ok(())
}

fn bytes_after_commands(slice: &MachO) -> Result<usize> {
    let sections = slice.segments.sections().flatten().collect::<Result<Vec<_>, _>>()?;
    // A section of zeroes takes no room in the file, and has the offset 0.
    let offsets = sections.iter().map(|(section, _)| section.offset).filter(|&offset| offset > 0);
    let first = offsets.min().context("a slice of the macOS plugin has no sections")?;
    Ok((first as usize).saturating_sub(SIZEOF_HEADER_64 + slice.header.sizeofcmds as usize))
}

#[cfg(test)]
mod tests {
    use fat_macho::FatWriter;
    use goblin::mach::constants::cputype::{CPU_TYPE_ARM64, CPU_TYPE_X86_64};
    use goblin::mach::header::{MH_DYLIB, MH_MAGIC_64};
    use goblin::mach::load_command::LC_SEGMENT_64;

    use super::*;

    /// A library whose one section begins `room` bytes after its load commands.
    fn slice(cpu: u32, room: u32, is_signed: bool) -> Vec<u8> {
        let signature = if is_signed { &[LC_CODE_SIGNATURE, 16, 0, 0][..] } else { &[] };
        let commands = 152 + 4 * signature.len() as u32;
        let subtype = if cpu == CPU_TYPE_X86_64 { 3 } else { 0 };
        let count = 1 + u32::from(is_signed);
        let header = [MH_MAGIC_64, cpu, subtype, MH_DYLIB, count, commands, 0, 0];
        let (mut segment, mut section) = ([0; 18], [0; 20]);
        (segment[0], segment[1], segment[16]) = (LC_SEGMENT_64, 152, 1);
        section[12] = 32 + commands + room;
        let words = [&header[..], &segment, &section, signature, &[0; 16]].concat();
        words.into_iter().flat_map(u32::to_le_bytes).collect()
    }

    #[test]
    fn each_slice_needs_a_signature_or_room_for_one() -> Result<()> {
        let check = |intel_room, is_arm_signed| {
            let (mut universal, mut bytes) = (FatWriter::new(), Vec::new());
            universal.add(slice(CPU_TYPE_X86_64, intel_room, false))?;
            universal.add(slice(CPU_TYPE_ARM64, 0, is_arm_signed))?;
            universal.write_to(&mut bytes)?;
            require_room(&bytes)
        };
        check(16, true)?;
        assert!(check(15, true).is_err_and(|error| error.to_string().contains("x86_64 slice")));
        assert!(check(16, false).is_err_and(|error| error.to_string().contains("arm64 slice")));
        Ok(())
    }
}
