//! Makes running out of memory an error with exit code 2, where Rust would abort.
//!
//! This file is a module of `main.rs`, so that programs that use the library keep their allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;

struct ExitWhenFull;

#[global_allocator]
static ALLOCATOR: ExitWhenFull = ExitWhenFull;

fn checked(memory: *mut u8) -> *mut u8 {
    if memory.is_null() {
        let message = "error: out of memory; use a smaller input, or raise the limit on memory\n";
        let _ = std::io::stderr().write_all(message.as_bytes());
        std::process::exit(2);
    }
    memory
}

// SAFETY: every call is passed on unchanged to the system's allocator.
unsafe impl GlobalAlloc for ExitWhenFull {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        checked(System.alloc(layout))
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        checked(System.realloc(memory, layout, size))
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        System.dealloc(memory, layout);
    }
}
