//! Sequences of calls of every export, with any arguments.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fuzz::abi::run(bytes, fuzz::abi::SMALL, |_, _| {});
});
