//! Child processes that cannot reach the terminal or outlive the game.

use std::fs;
use std::io::{self, PipeWriter, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};

use libc::pid_t;

use super::sys::checked;

pub const SHELL: &str = "/bin/sh";

/// Reads a session's id, waits for the end of its input, and does what `kill_session` does. In a
/// `stat` file, the third and fourth fields after the name are the group and the session.
const WATCHDOG: &str = r#"
    read -r session || exit
    read -r end
    kill -s KILL -- "-$session"
    for stat in /proc/[0-9]*/stat; do
        read -r fields < "$stat" && set -- ${fields##*) } &&
            [ "$4" = "$session" ] && kill -s KILL -- "-$3"
    done"#;

/// A child and everything that it starts. Dropping this kills them all.
///
/// The child has a session of its own, so it cannot open `/dev/tty` and gets no Ctrl+C or Ctrl+Z.
/// A watchdog kills the session if this process dies without dropping anything. It waits on a pipe
/// that the kernel closes however we die, so that not even SIGKILL leaves a child behind.
pub struct ProcessTree {
    leader: Child,
    watchdog: Child,
    _watchdog_input: PipeWriter,
    is_killed: bool,
}

impl ProcessTree {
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
            Ok(leader) => {
                Ok(Self { leader, watchdog, _watchdog_input: watchdog_input, is_killed: false })
            }
            Err(error) => {
                _ = watchdog.kill();
                _ = watchdog.wait();
                Err(error)
            }
        }
    }

    /// How the child ended, if it has. Whatever it left running is then killed at once, because
    /// the system may later give its id to another process.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        let status = self.leader.try_wait().ok()??;
        self.kill();
        Some(status)
    }

    fn kill(&mut self) {
        if !self.is_killed {
            self.is_killed = true;
            kill_session(self.leader.id() as pid_t);
            _ = self.watchdog.kill();
        }
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.kill();
        _ = self.watchdog.wait();
        _ = self.leader.wait();
    }
}

/// Kills the leader's process group. Programs such as `timeout` start further groups, and those
/// are found where the system has a `/proc`.
fn kill_session(session: pid_t) {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let processes = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    // SAFETY: none of these calls takes a pointer.
    unsafe {
        libc::killpg(session, libc::SIGKILL);
        for process in processes {
            if libc::getsid(process) == session
                && let group @ 2.. = libc::getpgid(process)
            {
                libc::killpg(group, libc::SIGKILL);
            }
        }
    }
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
