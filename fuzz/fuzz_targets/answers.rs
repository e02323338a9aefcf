//! Edits and queries, with every answer checked against brute force.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fuzz::answers::run(bytes).unwrap();
});
