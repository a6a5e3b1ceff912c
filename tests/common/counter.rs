//! A count that a Python solution keeps across its runs, since it cannot write to a test's files.

use std::io::Write;
use std::net::TcpListener;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::Arc;
use std::thread;

pub struct Counter {
    port: u16,
    count: Arc<AtomicUsize>,
}

impl Counter {
    pub fn new() -> Counter {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        let count = Arc::new(AtomicUsize::new(0));
        let shared = Arc::clone(&count);
        thread::spawn(move || {
            for mut caller in listener.incoming().flatten() {
                let number = shared.fetch_add(1, Relaxed) + 1;
                let _ = caller.write_all(number.to_string().as_bytes());
            }
        });
        Counter { port, count }
    }

    /// Defines `count()`, which adds 1 and returns the count.
    pub fn in_python(&self) -> String {
        let address = format!("('127.0.0.1', {})", self.port);
        format!("import socket\ndef count():\n    return int(socket.create_connection({address}).recv(9))\n")
    }

    pub fn count(&self) -> usize {
        self.count.load(Relaxed)
    }
}
