//! The words of C and C++ for input, output, files and programs.

use crate::languages::effects::{is_a_reading_mode, Effects, FileCalls};
use crate::source::Source;

pub const EFFECTS: Effects = Effects {
    reads_input: &[
        "cin",
        "scanf",
        "scanf_s",
        "getchar",
        "getchar_unlocked",
        "stdin",
        "read ( 0",
        "read ( STDIN_FILENO",
        "fscanf",
        "gets",
        "ifstream",
    ],
    prints: &[
        "cout",
        "printf",
        "printf_s",
        "puts",
        "putchar",
        "putchar_unlocked",
        "stdout",
        "write ( 1",
        "println",
        "fprintf",
        "ofstream",
    ],
    starts_programs: &[
        "system (",
        "popen",
        "_popen",
        "execl",
        "execlp",
        "execv",
        "execve",
        "execvp",
        "posix_spawn",
        "posix_spawnp",
        "WinExec",
        "ShellExecute",
        "CreateProcess",
    ],
    files: FileCalls {
        open: &["fopen", "freopen", "_wfopen", "_wfreopen", "open"],
        change: &[
            "creat",
            "fstream",
            "ofstream",
            "wofstream",
            "remove",
            "remove_all",
            "resize_file",
            "rmdir",
            "truncate",
            "unlink",
            "_unlink",
            "CreateFile",
            "CreateFileA",
            "DeleteFile",
            "DeleteFileA",
        ],
        take_paths: &[
            "copy_file",
            "filesystem :: copy",
            "fs :: copy",
            "rename",
            "CopyFile",
            "MoveFile",
            "fopen_s",
            "freopen_s",
        ],
    },
    silent_output,
};

/// Each `fopen` or `freopen` whose mode is not plainly for reading.
fn opens_for_writing(source: &Source) -> impl Iterator<Item = usize> + '_ {
    source.find_each(&["fopen", "freopen"]).filter(|&name| {
        let arguments = source.parameters_from(name + 2);
        !arguments.get(1).is_some_and(|mode| is_a_reading_mode(mode))
    })
}

fn silent_output(source: &Source) -> Option<&str> {
    let mut openings = opens_for_writing(source).chain(source.find_all("ofstream"));
    source.first_string_after(openings.find(|&token| is_always_compiled(source, token))?)
}

/// Whether the token stands outside every `#if`.
fn is_always_compiled(source: &Source, token: usize) -> bool {
    let before = |phrases: &[&str]| source.find_each(phrases).filter(|&at| at < token).count();
    before(&["# if", "# ifdef", "# ifndef"]) <= before(&["# endif"])
}
