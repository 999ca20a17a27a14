//! Keeps the standard library's backtrace printer out of release builds.
//!
//! The printer is a fifth of the binary, and has nothing to say about one that is stripped. It is
//! reached only through the callback of this function of the system's unwinder. With a version
//! that never calls back, link-time optimisation drops all of it. Panic messages are unaffected.
#![cfg(all(panic = "abort", target_env = "gnu", not(target_feature = "crt-static")))]

use std::ffi::{c_int, c_void};

const END_OF_STACK: c_int = 5;

// SAFETY: the signature is that of the function which it stands in for, and "no more frames" is
// an answer that every caller must handle. Nothing unwinds when panics abort.
#[unsafe(no_mangle)]
extern "C" fn _Unwind_Backtrace(_each_frame: *const c_void, _argument: *mut c_void) -> c_int {
    END_OF_STACK
}
