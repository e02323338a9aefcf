//! Damages a save, mostly inside its sections and under a sound checksum, so that it gets far.

use arbitrary::Unstructured;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;

/// The bytes of the mark and the version.
const PREAMBLE: usize = 12;
/// As signed numbers, these include the ends of `i32` and of the chunks' columns.
const EXTREMES: [u32; 10] =
    [0, 128, 1024, 1025, 131_072, (1 << 27) - 2, (1 << 27) - 1, 1 << 27, u32::MAX - 1, u32::MAX];

#[derive(Clone)]
struct Section {
    tag: [u8; 4],
    records: Vec<u8>,
    /// A length to give in place of the true one.
    claim: Option<u32>,
}

/// A sound `save`, with the damage that `choices` stand for.
pub fn damaged(save: &[u8], choices: &mut Unstructured) -> Vec<u8> {
    let mut sections = unpacked(&save[PREAMBLE..save.len() - 4]);
    for _ in 0..[1, 1, 1, 2, 3, 8, 0][below(choices, 7)] {
        let [one, other] = [(); 2].map(|()| below(choices, sections.len()));
        match below(choices, 32) {
            31 if sections.len() > 1 => _ = sections.remove(one),
            30 => sections.insert(other, sections[one].clone()),
            29 => sections[one].records = sections[other].records.clone(),
            28 => sections[one].claim = Some(extreme(choices)),
            _ => scratch(&mut sections[one].records, choices),
        }
    }
    let mut bytes = save[..PREAMBLE].to_vec();
    for Section { tag, records, claim } in sections {
        let packed = compress_to_vec(&records, 1);
        let heading = (tag, claim.unwrap_or(records.len() as u32), packed.len() as u32);
        bytes.extend_from_slice(postcard::to_slice(&heading, &mut [0; 14]).unwrap());
        bytes.extend(packed);
    }
    match below(choices, 32) {
        31 => bytes[below(choices, PREAMBLE)] = below(choices, 256) as u8,
        28.. => scratch(&mut bytes, choices),
        _ => {}
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    if below(choices, 32) == 31 {
        scratch(&mut bytes, choices);
    }
    bytes
}

fn unpacked(mut bytes: &[u8]) -> Vec<Section> {
    let mut sections = Vec::new();
    while !bytes.is_empty() {
        let ((tag, _, length), rest): ((_, u32, u32), _) =
            postcard::take_from_bytes(bytes).unwrap();
        let (packed, rest) = rest.split_at(length as usize);
        sections.push(Section { tag, records: decompress_to_vec(packed).unwrap(), claim: None });
        bytes = rest;
    }
    sections
}

/// Changes one short stretch, or cuts off the end.
fn scratch(bytes: &mut Vec<u8>, choices: &mut Unstructured) {
    // Bitmaps would otherwise take nearly all the damage from the numbers before them.
    let reach = if below(choices, 4) == 3 { bytes.len().min(12) } else { bytes.len() };
    let start = below(choices, reach);
    let end = |length: usize| bytes.len().min(start + length);
    let (end, new) = match (below(choices, 8), &bytes[start..]) {
        (0 | 1, [byte, ..]) => (end(1), vec![byte ^ 1 << below(choices, 8)]),
        (2, [byte, ..]) => (end(1), vec![byte.wrapping_add([2, 254][below(choices, 2)])]),
        (3, rest) => {
            let number = rest.iter().take_while(|&&byte| byte >= 0x80).count() + 1;
            (end(number), postcard::to_slice(&extreme(choices), &mut [0; 5]).unwrap().to_vec())
        }
        (4, _) => (end(1 << below(choices, 16)), Vec::new()),
        (5, _) => (start, bytes[start..end(below(choices, 600))].to_vec()),
        _ => {
            let new: Vec<_> = (0..=below(choices, 4)).map(|_| below(choices, 256) as u8).collect();
            (end(new.len()), new)
        }
    };
    bytes.splice(start..end, new);
}

fn extreme(choices: &mut Unstructured) -> u32 {
    EXTREMES[below(choices, EXTREMES.len())]
}

fn below(choices: &mut Unstructured, count: usize) -> usize {
    choices.choose_index(count).unwrap_or(0)
}
