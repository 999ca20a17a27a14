//! Child processes that cannot reach the terminal or outlive the game.

use std::io::{self, PipeWriter, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};

use super::sys::checked;

pub const SHELL: &str = "/bin/sh";

/// Reads a process group's id, waits for the end of its input, and kills that group.
const WATCHDOG: &str = r#"read group || exit; read end; kill -s KILL -- "-$group""#;

/// A child and everything that it starts. Dropping this kills them all.
///
/// The child has a session of its own, so it cannot open `/dev/tty` and gets no Ctrl+C or Ctrl+Z.
/// A watchdog kills the group if this process dies without dropping anything. It waits on a pipe
/// that the kernel closes however we die, so that not even SIGKILL leaves a child behind.
pub struct ProcessGroup {
    leader: Child,
    watchdog: Child,
    _watchdog_input: PipeWriter,
}

impl ProcessGroup {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        let (reader, watchdog_input) = io::pipe()?;
        let mut watchdog = Command::new(SHELL)
            .args(["-c", WATCHDOG])
            .stdin(reader)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        let descriptor = watchdog_input.as_raw_fd();
        // SAFETY: `detach` allocates nothing and makes only async-signal-safe calls.
        unsafe { command.pre_exec(move || detach(descriptor)) };
        match command.spawn() {
            Ok(leader) => Ok(Self { leader, watchdog, _watchdog_input: watchdog_input }),
            Err(error) => {
                kill_and_reap(&mut watchdog);
                Err(error)
            }
        }
    }

    /// How the child ended, if it has.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.leader.try_wait().ok().flatten()
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // SAFETY: killpg takes no pointer.
        unsafe { libc::killpg(self.leader.id() as libc::pid_t, libc::SIGKILL) };
        kill_and_reap(&mut self.watchdog);
        kill_and_reap(&mut self.leader);
    }
}

fn kill_and_reap(child: &mut Child) {
    _ = child.kill();
    _ = child.wait();
}

/// Runs in the child, before its program. The child gives the watchdog its id itself, so that
/// there is no moment at which it runs unwatched.
fn detach(watchdog_input: RawFd) -> io::Result<()> {
    let mut line = io::Cursor::new([0; 16]);
    writeln!(line, "{}", std::process::id())?;
    let line = &line.get_ref()[..line.position() as usize];
    // SAFETY: the only pointer is to `line`, and comes with its length.
    unsafe {
        // The game ignores this signal, and the child would inherit that.
        libc::signal(libc::SIGXFSZ, libc::SIG_DFL);
        checked(libc::setsid())?;
        checked(libc::write(watchdog_input, line.as_ptr().cast(), line.len())).map(drop)
    }
}
