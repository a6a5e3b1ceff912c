fn main() -> std::process::ExitCode {
    ladders::run()
}
