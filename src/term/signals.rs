//! Signals that the game survives long enough to act on. A handler only notes its signal, and the
//! loop does the rest.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::{mem, ptr};

use libc::{SIG_DFL, SIG_IGN, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, c_int};

/// No system has a signal with a higher number.
const HIGHEST_SIGNAL: usize = 128;

/// The usual ways to ask a program to end, which work even if our parent ignored them.
const QUIT_REQUESTS: [c_int; 3] = [SIGTERM, SIGQUIT, SIGINT];
const NOT_ENDINGS: [c_int; 3] = [SIGTSTP, SIGCONT, SIGWINCH];

/// For each signal, whether it has come and has not been acted on.
static PENDING: [AtomicBool; HIGHEST_SIGNAL + 1] =
    [const { AtomicBool::new(false) }; HIGHEST_SIGNAL + 1];

/// The thread that waits for the terminal.
static LOOP_THREAD: AtomicUsize = AtomicUsize::new(0);

pub enum Signal {
    End(Ending),
    Suspend,
    Continued,
    Resized,
}

/// A signal that ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending(c_int);

impl Ending {
    pub const INTERRUPT: Self = Self(SIGINT);
    pub(super) const HANGUP: Self = Self(SIGHUP);

    /// Dies of the signal, so that the parent sees the cause. Returns if the signal is ignored.
    pub fn raise_again(self) {
        if set_handler(self.0, SIG_DFL) != SIG_IGN {
            raise(self.0);
        }
    }
}

/// Every signal that would kill the process, apart from those of a crash. SIGPIPE and SIGXFSZ are
/// missing because they are ignored throughout.
fn endings() -> impl Iterator<Item = c_int> {
    use libc::{SIGALRM, SIGPROF, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU};
    let common = [SIGHUP, SIGUSR1, SIGUSR2, SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU];
    QUIT_REQUESTS.into_iter().chain(common).chain(system_endings())
}

#[cfg(target_os = "linux")]
fn system_endings() -> impl Iterator<Item = c_int> {
    #[cfg(not(any(target_arch = "mips", target_arch = "mips64", target_arch = "sparc64")))]
    let named = [libc::SIGIO, libc::SIGPWR, libc::SIGSTKFLT];
    #[cfg(any(target_arch = "mips", target_arch = "mips64", target_arch = "sparc64"))]
    let named = [libc::SIGIO, libc::SIGPWR];
    named.into_iter().chain(libc::SIGRTMIN()..=libc::SIGRTMAX())
}

/// These are SIGRTMIN and SIGRTMAX of `<sys/signal.h>`, which the libc crate lacks.
#[cfg(target_os = "freebsd")]
fn system_endings() -> impl Iterator<Item = c_int> {
    65..=126
}

#[cfg(not(any(target_os = "linux", target_os = "freebsd")))]
fn system_endings() -> impl Iterator<Item = c_int> {
    std::iter::empty()
}

/// Must be called on the thread that will wait for the terminal.
pub fn install() {
    LOOP_THREAD.store(current_thread(), SeqCst);
    for signal in endings().chain(NOT_ENDINGS) {
        // Whoever has ignored or caught a signal for us, as nohup and profilers do, means it.
        let is_always_ours = QUIT_REQUESTS.contains(&signal) || NOT_ENDINGS.contains(&signal);
        if is_always_ours || action(signal).sa_sigaction == SIG_DFL {
            catch(signal);
        }
    }
    // If this were ignored, a game in the background could take the shell's terminal.
    set_handler(libc::SIGTTOU, SIG_DFL);
}

/// Sets what every command relies on, whatever the parent left behind. It must be called before
/// there is a second thread, since threads inherit the mask.
pub fn prepare_signals() {
    // A write past `ulimit -f` becomes an error that can be reported.
    set_handler(libc::SIGXFSZ, SIG_IGN);
    // While this is ignored, the system discards the exit status of every child.
    set_handler(libc::SIGCHLD, SIG_DFL);
    // SAFETY: a sigset_t is plain data, and the old mask is not asked for.
    unsafe {
        let mut none = mem::zeroed();
        libc::sigemptyset(&mut none);
        libc::pthread_sigmask(libc::SIG_SETMASK, &none, ptr::null_mut());
    }
}

/// Ctrl+C, for a command that has no screen and something to say before it ends.
pub struct Interrupt(());

impl Interrupt {
    /// Must be called on the main thread. As in a game, it works even if our parent ignored it.
    pub fn catch() -> Self {
        LOOP_THREAD.store(current_thread(), SeqCst);
        catch(SIGINT);
        Self(())
    }

    pub fn has_come(&self) -> bool {
        is_pending(SIGINT)
    }
}

fn catch(signal: c_int) {
    set_handler(signal, note as extern "C" fn(c_int) as libc::sighandler_t);
}

extern "C" fn note(signal: c_int) {
    let loop_thread = LOOP_THREAD.load(SeqCst);
    if current_thread() == loop_thread {
        PENDING[signal as usize].store(true, SeqCst);
    } else {
        // Only a signal to the loop's own thread wakes it.
        // SAFETY: that is the main thread, which lives as long as the process does.
        unsafe { libc::pthread_kill(loop_thread as libc::pthread_t, signal) };
    }
}

fn current_thread() -> usize {
    // SAFETY: pthread_self takes no pointer.
    unsafe { libc::pthread_self() as usize }
}

fn is_pending(signal: c_int) -> bool {
    PENDING[signal as usize].load(SeqCst)
}

/// Returns whether the signal was pending.
fn clear(signal: c_int) -> bool {
    is_pending(signal) && PENDING[signal as usize].swap(false, SeqCst)
}

pub fn any_pending() -> bool {
    PENDING.iter().any(|pending| pending.load(SeqCst))
}

pub fn ending_pending() -> bool {
    (1..=HIGHEST_SIGNAL as c_int).any(|signal| is_pending(signal) && !NOT_ENDINGS.contains(&signal))
}

pub fn forget_continue() {
    clear(SIGCONT);
}

/// The most urgent pending signal.
pub fn take() -> Option<Signal> {
    Some(match endings().chain(NOT_ENDINGS).find(|&signal| clear(signal))? {
        SIGTSTP => Signal::Suspend,
        SIGCONT => Signal::Continued,
        SIGWINCH => Signal::Resized,
        signal => Signal::End(Ending(signal)),
    })
}

#[derive(Clone, Copy)]
pub enum StopScope {
    Process,
    /// This process and those that share its job, such as the `make` or script that started it.
    Job,
}

/// Stops until continued. In an orphaned process group this returns at once.
pub fn stop(scope: StopScope) {
    set_handler(SIGTSTP, SIG_DFL);
    match scope {
        StopScope::Process => raise(SIGTSTP),
        // SAFETY: kill takes no pointer.
        StopScope::Job => _ = unsafe { libc::kill(0, SIGTSTP) },
    }
    catch(SIGTSTP);
}

/// Runs `wait` with our signals blocked, and hands it the mask that lets them through. So no
/// signal can slip in between a look at `any_pending` and going to sleep.
pub fn with_ours_blocked<T>(wait: impl FnOnce(&libc::sigset_t) -> T) -> T {
    with_blocked(endings().chain(NOT_ENDINGS), wait)
}

/// Runs `work` with these signals blocked on this thread, and hands it the earlier mask.
pub fn with_blocked<T>(
    signals: impl IntoIterator<Item = c_int>,
    work: impl FnOnce(&libc::sigset_t) -> T,
) -> T {
    // SAFETY: a sigset_t is plain data, and every pointer is to a live one.
    let earlier = unsafe {
        let mut blocked = mem::zeroed();
        let mut earlier = mem::zeroed();
        libc::sigemptyset(&mut blocked);
        for signal in signals {
            libc::sigaddset(&mut blocked, signal);
        }
        libc::pthread_sigmask(libc::SIG_BLOCK, &blocked, &mut earlier);
        earlier
    };
    let result = work(&earlier);
    // SAFETY: the mask is the one read above, and the old one is not asked for.
    unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, &earlier, ptr::null_mut()) };
    result
}

/// What a signal does now.
pub fn action(signal: c_int) -> libc::sigaction {
    // SAFETY: all zeros is a valid sigaction, and the call only writes to it.
    unsafe {
        let mut action = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action);
        action
    }
}

/// Returns the previous handler. SA_RESTART is not set, so a signal interrupts a stuck write.
fn set_handler(signal: c_int, handler: libc::sighandler_t) -> libc::sighandler_t {
    // SAFETY: all zeros is a valid sigaction. The handler is SIG_DFL, SIG_IGN or `note`, which is
    // async-signal-safe.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        let mut previous: libc::sigaction = mem::zeroed();
        action.sa_sigaction = handler;
        libc::sigaction(signal, &action, &mut previous);
        previous.sa_sigaction
    }
}

pub fn reset_to_default(signal: c_int) {
    set_handler(signal, SIG_DFL);
}

pub fn raise(signal: c_int) {
    // SAFETY: raise takes no pointer.
    unsafe { libc::raise(signal) };
}
