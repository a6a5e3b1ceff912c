//! Keeps what a process writes, in bounded memory.

/// Where the judge stops a program that writes too much.
pub const OUTPUT_LIMIT: usize = 1 << 20;
/// Of text that is never judged, this much is kept from each end.
const KEPT: usize = 16 << 10;
/// Our drivers write this, their reply and a line break, after whatever the solution printed.
const REPLY_MARK: &[u8] = b"\x01ladders";

#[derive(Default)]
pub struct Capture {
    /// Whether standard output is the answer, and so counts against the limit.
    output_counts: bool,
    expects_reply: bool,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub reply: Option<String>,
}

impl Capture {
    pub fn new(output_counts: bool, expects_reply: bool) -> Capture {
        Capture { output_counts, expects_reply, ..Capture::default() }
    }

    pub fn is_over_limit(&self) -> bool {
        self.stdout.len() > OUTPUT_LIMIT
    }

    pub fn push_stdout(&mut self, bytes: &[u8]) {
        if self.reply.is_some() || self.is_over_limit() {
            return;
        }
        // A reply is short, but may have begun in the previous read.
        let unsearched = self.stdout.len().saturating_sub(2048);
        self.stdout.extend_from_slice(bytes);
        if self.expects_reply {
            self.take_reply(unsearched);
        }
        if !self.output_counts {
            drop_middle(&mut self.stdout);
        }
    }

    pub fn push_stderr(&mut self, bytes: &[u8]) {
        self.stderr.extend_from_slice(bytes);
        drop_middle(&mut self.stderr);
    }

    fn take_reply(&mut self, from: usize) -> Option<()> {
        let mut windows = self.stdout[from..].windows(REPLY_MARK.len());
        let mark = from + windows.position(|window| window == REPLY_MARK)?;
        let reply = &self.stdout[mark + REPLY_MARK.len()..];
        let length = reply.iter().position(|&byte| byte == b'\n')?;
        self.reply = Some(String::from_utf8_lossy(&reply[..length]).trim_end().to_string());
        self.stdout.truncate(mark);
        Some(())
    }
}

fn drop_middle(bytes: &mut Vec<u8>) {
    if bytes.len() > 2 * KEPT {
        bytes.drain(KEPT..bytes.len() - KEPT);
    }
}

#[test]
fn a_reply_is_found_across_reads_and_after_a_flood() {
    let mut capture = Capture::new(false, true);
    for bytes in [&vec![b'x'; 3 * OUTPUT_LIMIT][..], b"\x01lad", b"ders=1", b"2\nlater"] {
        capture.push_stdout(bytes);
    }
    assert_eq!(capture.reply.as_deref(), Some("=12"));
    assert!(capture.stdout.len() <= 2 * KEPT);
}
