//! Work that may never end runs in a thread of its own, so that Ctrl-C is still heard.

use super::watch::check_interrupt;
use crate::support::error::{fail, Result};
use std::sync::mpsc::{channel, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// The items that a thread is working out.
pub struct Background<T>(Receiver<T>);

pub fn in_background<T: Send + 'static>(
    mut items: impl Iterator<Item = T> + Send + 'static,
) -> Result<Background<T>> {
    let (sender, receiver) = channel();
    let send_all = move || items.all(|item| sender.send(item).is_ok());
    match thread::Builder::new().spawn(send_all) {
        Ok(_) => Ok(Background(receiver)),
        Err(error) => fail(format!("cannot start a thread: {error}")),
    }
}

impl<T> Background<T> {
    /// Returns `None` if the thread has ended, or has sent nothing in time.
    pub fn next_within(&mut self, time: Duration) -> Result<Option<T>> {
        // Looks are counted, so that a suspension does not use up the time.
        let looks = time.as_millis() / TIME_BETWEEN_LOOKS.as_millis();
        for _ in 0..looks {
            match self.0.recv_timeout(TIME_BETWEEN_LOOKS) {
                Ok(item) => return Ok(Some(item)),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => check_interrupt()?,
            }
        }
        Ok(None)
    }
}
