//! A handler only notes its signal. The loop acts on it.

use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::{mem, ptr};

use libc::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, c_int};

use super::Wake;

const ENDINGS: [c_int; 8] =
    [SIGTERM, SIGHUP, SIGQUIT, SIGINT, libc::SIGUSR1, libc::SIGUSR2, libc::SIGALRM, libc::SIGXCPU];
const OTHERS: [c_int; 3] = [SIGTSTP, SIGCONT, SIGWINCH];

/// One bit for each signal that has come and has not been acted on.
static PENDING: AtomicU64 = AtomicU64::new(0);

/// A signal that ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending(c_int);

impl Ending {
    pub const INTERRUPT: Self = Self(SIGINT);
    pub(super) const HANGUP: Self = Self(SIGHUP);

    /// Dies of the signal, so that the parent sees the cause. Returns if the signal is ignored.
    pub fn raise_again(self) {
        if set_action(self.0, libc::SIG_DFL) != libc::SIG_IGN {
            raise(self.0);
        }
    }
}

extern "C" fn note(signal: c_int) {
    PENDING.fetch_or(1 << signal, SeqCst);
}

fn catch(signal: c_int) -> libc::sighandler_t {
    set_action(signal, note as extern "C" fn(c_int) as libc::sighandler_t)
}

pub fn install() {
    for signal in ENDINGS.into_iter().chain(OTHERS) {
        // Whoever ignores SIGHUP for us, as nohup does, means it.
        if catch(signal) == libc::SIG_IGN && signal == SIGHUP {
            set_action(signal, libc::SIG_IGN);
        }
    }
    // If this were ignored, a game in the background could take the shell's terminal.
    set_action(libc::SIGTTOU, libc::SIG_DFL);
}

/// Turns a write past `ulimit -f` into an error that can be reported.
pub fn ignore_file_size_signal() {
    set_action(libc::SIGXFSZ, libc::SIG_IGN);
}

pub fn any_pending() -> bool {
    PENDING.load(SeqCst) != 0
}

pub fn ending_pending() -> bool {
    ENDINGS.iter().any(|signal| PENDING.load(SeqCst) & (1 << signal) != 0)
}

fn clear(signal: c_int) -> bool {
    PENDING.fetch_and(!(1 << signal), SeqCst) & (1 << signal) != 0
}

pub fn forget_continue() {
    clear(SIGCONT);
}

/// The most urgent pending signal.
pub fn take() -> Option<Wake<'static>> {
    Some(match ENDINGS.into_iter().chain(OTHERS).find(|&signal| clear(signal))? {
        SIGTSTP => Wake::Suspend,
        SIGCONT => Wake::Continued,
        SIGWINCH => Wake::Resized,
        signal => Wake::End(Ending(signal)),
    })
}

/// Stops as Ctrl+Z would. In an orphaned process group this returns at once.
pub fn stop() {
    set_action(SIGTSTP, libc::SIG_DFL);
    raise(SIGTSTP);
    catch(SIGTSTP);
}

/// Runs `wait` with our signals held back, and hands it the mask that lets them through. So no
/// signal can slip in between a look at `any_pending` and going to sleep.
pub fn while_blocked<T>(wait: impl FnOnce(&libc::sigset_t) -> T) -> T {
    // SAFETY: a sigset_t is plain data, and every pointer is to a live one.
    let unblocked = unsafe {
        let (mut ours, mut before) = (mem::zeroed(), mem::zeroed());
        libc::sigemptyset(&mut ours);
        for signal in ENDINGS.into_iter().chain(OTHERS) {
            libc::sigaddset(&mut ours, signal);
        }
        libc::sigprocmask(libc::SIG_BLOCK, &ours, &mut before);
        before
    };
    let result = wait(&unblocked);
    // SAFETY: the mask is the one read above, and the old one is not asked for.
    unsafe { libc::sigprocmask(libc::SIG_SETMASK, &unblocked, ptr::null_mut()) };
    result
}

/// Returns the previous action. Without SA_RESTART, a signal gets us out of a stuck write.
fn set_action(signal: c_int, handler: libc::sighandler_t) -> libc::sighandler_t {
    // SAFETY: all zeros is a valid sigaction. The handler is SIG_DFL, SIG_IGN or `note`, which
    // touches one atomic and so is async-signal-safe.
    unsafe {
        let (mut action, mut previous): (libc::sigaction, libc::sigaction) = mem::zeroed();
        action.sa_sigaction = handler;
        libc::sigaction(signal, &action, &mut previous);
        previous.sa_sigaction
    }
}

fn raise(signal: c_int) {
    // SAFETY: raise takes no pointer.
    unsafe { libc::raise(signal) };
}
