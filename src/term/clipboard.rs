//! Puts text on the clipboard, through the terminal and through the desktop's own tools.

use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use super::caps::{self, environment};
use super::process::SHELL;
use crate::text::base64;

/// Hands its argument to each of the desktop's tools in turn, and succeeds if one of them does.
const OFFER: &str = r#"
    text=$1
    offer() { printf %s "$text" | "$@" && exit; }
    [ -n "$WAYLAND_DISPLAY" ] && offer wl-copy
    [ -n "$DISPLAY" ] && { offer xclip -selection clipboard; offer xsel --clipboard --input; }
    offer pbcopy"#;
const LOOK_AGAIN: Duration = Duration::from_millis(20);
/// A tool that takes longer than this is no longer watched.
const PATIENCE: Duration = Duration::from_secs(5);

/// The OSC 52 escape that asks the terminal to copy the text. Many ignore it, and none answers.
pub fn request(text: &str) -> String {
    let start = format!("\x1b]52;c;{}", base64(text.as_bytes()));
    if !caps::is_gnu_screen(environment) {
        return start + "\x1b\\";
    }
    // GNU screen passes it on only inside strings of its own, which must be short. The usual end
    // would close those, so a bell ends the request.
    let request = start + "\x07";
    let pieces = request.as_bytes().chunks(128).map(String::from_utf8_lossy);
    pieces.map(|piece| format!("\x1bP{piece}\x1b\\")).collect()
}

/// The clipboard of the desktop on which the game runs.
#[derive(Default)]
pub struct Desktop {
    /// The shell that is trying the tools, and when it was started.
    attempt: Option<(Child, Duration)>,
    has_copied: bool,
}

impl Desktop {
    /// Returns at once. Over ssh it does nothing, since the player sits at another desktop.
    pub fn offer(&mut self, text: &str, now: Duration) {
        if caps::is_over_ssh(environment) {
            return;
        }
        let mut command = Command::new(SHELL);
        command.args(["-c", OFFER, "sh", text]);
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        // A tool stays behind to serve the text, and must outlive Ctrl+C and the terminal.
        command.process_group(0);
        *self = Self { attempt: command.spawn().ok().map(|shell| (shell, now)), has_copied: false };
    }

    /// When to `poll`, while the outcome is open.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        self.attempt.as_ref().map(|_| now + LOOK_AGAIN)
    }

    pub fn poll(&mut self, now: Duration) {
        let Some((shell, started_at)) = &mut self.attempt else { return };
        let status = shell.try_wait().ok().flatten();
        self.has_copied = status.is_some_and(|status| status.success());
        if status.is_some() || now > *started_at + PATIENCE {
            self.attempt = None;
        }
    }

    /// Whether a tool has taken the text that was offered last.
    pub fn has_copied(&self) -> bool {
        self.has_copied
    }
}
