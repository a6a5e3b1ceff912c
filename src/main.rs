#[path = "process/allocator.rs"]
mod allocator;

fn main() -> std::process::ExitCode {
    ladders::run()
}
