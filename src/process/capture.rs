//! Keeps what a process writes, in bounded memory.

/// Where the judge stops a program that writes too much.
const OUTPUT_LIMIT: usize = 1 << 20;
/// Our drivers write this, their reply and a line break, after whatever the solution printed.
const REPLY_PREFIX: &[u8] = b"\x01ladders";
const LEFT_OUT: &[u8] = b"\n[... a part is left out here ...]\n";

/// No reply is longer than this.
const LONGEST_REPLY: usize = 2048;

/// What text that is not judged is kept for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    ForErrors,
    CompilerMessages,
    ForShowing,
}

impl Keep {
    fn bytes_at_each_end(self) -> usize {
        match self {
            Keep::ForErrors => 16 << 10,
            Keep::CompilerMessages => 256 << 10,
            Keep::ForShowing => 4 << 20,
        }
    }
}

/// What a process has written.
pub struct Capture {
    pub(super) keep: Keep,
    /// Whether standard output is the answer, and so counts against the limit.
    output_counts: bool,
    expects_reply: bool,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub reply: Option<String>,
}

impl Capture {
    /// For a program whose output is not judged.
    pub fn new(keep: Keep) -> Capture {
        let stdout = Vec::new();
        let stderr = Vec::new();
        Capture {
            keep,
            output_counts: false,
            expects_reply: false,
            stdout,
            stderr,
            reply: None,
        }
    }

    pub fn with_output_limit(self) -> Capture {
        Capture {
            output_counts: true,
            ..self
        }
    }

    pub fn with_reply(self) -> Capture {
        Capture {
            expects_reply: true,
            ..self
        }
    }

    pub fn is_over_limit(&self) -> bool {
        self.output_counts && self.stdout.len() > OUTPUT_LIMIT
    }

    pub fn push_stdout(&mut self, bytes: &[u8]) {
        if self.reply.is_some() || self.is_over_limit() {
            return;
        }
        // A reply may have begun in the previous read.
        let unsearched = self.stdout.len().saturating_sub(LONGEST_REPLY);
        self.stdout.extend_from_slice(bytes);
        if self.expects_reply {
            self.take_reply(unsearched);
        }
        if !self.output_counts {
            drop_middle(&mut self.stdout, self.keep);
        }
    }

    pub fn push_stderr(&mut self, bytes: &[u8]) {
        self.stderr.extend_from_slice(bytes);
        drop_middle(&mut self.stderr, self.keep);
    }

    fn take_reply(&mut self, from: usize) {
        let mut windows = self.stdout[from..].windows(REPLY_PREFIX.len());
        let Some(offset) = windows.position(|window| window == REPLY_PREFIX) else {
            return;
        };
        let start = from + offset;
        let rest = &self.stdout[start + REPLY_PREFIX.len()..];
        let Some(length) = rest.iter().position(|&byte| byte == b'\n') else {
            return;
        };
        let reply = String::from_utf8_lossy(&rest[..length]);
        self.reply = Some(reply.trim_end().to_string());
        self.stdout.truncate(start);
    }
}

/// Waits until the middle is as long as an end, so that a flood is not moved at every read.
fn drop_middle(bytes: &mut Vec<u8>, keep: Keep) {
    let kept = keep.bytes_at_each_end();
    if bytes.len() > 3 * kept {
        bytes.splice(kept..bytes.len() - kept, LEFT_OUT.iter().copied());
    }
}

#[test]
fn a_reply_is_found_across_reads_and_after_a_flood() {
    let mut capture = Capture::new(Keep::ForErrors).with_reply();
    for bytes in [
        &vec![b'x'; 3 * OUTPUT_LIMIT][..],
        b"\x01lad",
        b"ders=1",
        b"2\nlater",
    ] {
        capture.push_stdout(bytes);
    }
    assert_eq!(capture.reply.as_deref(), Some("=12"));
    assert!(capture.stdout.len() <= 2 * Keep::ForErrors.bytes_at_each_end() + LEFT_OUT.len());
}
