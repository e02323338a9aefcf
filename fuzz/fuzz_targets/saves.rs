//! Damaged saves, opened and pasted under a cap on memory.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fuzz::saves::run(bytes, |_| {}).unwrap();
});
