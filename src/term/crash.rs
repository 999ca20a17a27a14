//! Gives the terminal back when the process cannot go on: a panic, an abort or a fault.

use std::ffi::c_void;
use std::sync::OnceLock;
use std::{mem, panic, ptr};

use libc::{c_int, siginfo_t};

use super::{modes, signals};

/// Running out of memory ends in SIGABRT, and a stack overflow begins with SIGSEGV or SIGBUS.
const CRASH_SIGNALS: &[c_int] = &[
    libc::SIGABRT,
    libc::SIGSEGV,
    libc::SIGBUS,
    libc::SIGILL,
    libc::SIGFPE,
    libc::SIGTRAP,
    libc::SIGSYS,
    #[cfg(any(target_os = "macos", target_os = "freebsd"))]
    libc::SIGEMT,
];

type Handler = extern "C" fn(c_int, *mut siginfo_t, *mut c_void);

/// The handlers that ours replace. Rust's own are among them, and report a stack overflow.
static EARLIER_HANDLERS: OnceLock<Vec<(c_int, Handler)>> = OnceLock::new();

pub fn install() {
    let report = panic::take_hook();
    // Restoring first keeps the message off the screen that is about to vanish.
    panic::set_hook(Box::new(move |panic| {
        modes::restore();
        report(panic);
    }));

    let with_handler = |&signal: &c_int| Some((signal, current_handler(signal)?));
    EARLIER_HANDLERS.get_or_init(|| CRASH_SIGNALS.iter().filter_map(with_handler).collect());
    for &signal in CRASH_SIGNALS {
        // SAFETY: all zeros is a valid sigaction, and the handler is async-signal-safe.
        unsafe {
            let mut action: libc::sigaction = mem::zeroed();
            action.sa_sigaction = restore_and_die as Handler as libc::sighandler_t;
            // After an overflow, only the spare stack that Rust gives each thread has room.
            action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
            libc::sigaction(signal, &action, ptr::null_mut());
        }
    }
}

fn current_handler(signal: c_int) -> Option<Handler> {
    let action = signals::action(signal);
    let is_function = ![libc::SIG_DFL, libc::SIG_IGN].contains(&action.sa_sigaction);
    // SAFETY: SA_SIGINFO says that the function has this signature.
    (is_function && action.sa_flags & libc::SA_SIGINFO != 0)
        .then(|| unsafe { mem::transmute::<libc::sighandler_t, Handler>(action.sa_sigaction) })
}

extern "C" fn restore_and_die(signal: c_int, info: *mut siginfo_t, context: *mut c_void) {
    // Rust's handler may abort, and the spare stack is too small for a second handler.
    CRASH_SIGNALS.iter().copied().for_each(signals::reset_to_default);
    modes::restore();
    let mut earlier = EARLIER_HANDLERS.get().into_iter().flatten();
    if let Some((_, handler)) = earlier.find(|(handled, _)| *handled == signal) {
        handler(signal, info, context);
    }
    // The signal is blocked while its handler runs, so it kills the process when this returns.
    signals::raise(signal);
}

/// Lets a test see what each kind of crash does to the terminal.
#[cfg(debug_assertions)]
pub fn crash_if_a_test_asks() {
    use std::hint::black_box;

    fn recurse(depth: u64) -> u64 {
        if black_box(true) { black_box(recurse(depth + 1)) } else { depth }
    }
    match std::env::var("SNAKE_TEST_CRASH").as_deref() {
        Ok("panic") => panic!("a test asked for this panic"),
        Ok("stack") => _ = recurse(0),
        Ok("memory") => _ = black_box(Vec::<u8>::with_capacity(isize::MAX as usize)),
        _ => {}
    }
}
