//! The object index and the cell layout, through the C ABI.

#![expect(unsafe_code, reason = "it calls the C ABI")]

mod bad_input;
mod brute_force;
mod cases;
mod layout;
mod separation;

use gridwright::ffi::*;
use support::spatial::{at, circle};

fn nearest(point: [f32; 2], count: u32) -> gw_spatial_query {
    gw_spatial_query { region: GW_REGION_NEAREST, count, ..circle(at(point), f32::INFINITY) }
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: anyhow::Result<T>, reason: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(reason), "{message}");
}
