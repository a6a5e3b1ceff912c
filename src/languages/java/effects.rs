//! The words of Java and Kotlin for input, output, files and programs.

use crate::languages::effects::{other_members, Effects};
use crate::source::Source;

pub const EFFECTS: Effects = Effects {
    reads_input: &[
        "System . in",
        "FileDescriptor . in",
        "`in`",
        "readLine",
        "readln",
        "readlnOrNull",
    ],
    prints: &["System . out", "FileDescriptor . out", "print", "println"],
    starts_programs: &["ProcessBuilder", "exec ("],
    changes_files: &[
        "FileWriter",
        "FileOutputStream",
        "RandomAccessFile",
        "FileChannel",
        "FileHandler",
        "Formatter",
        "createNewFile",
        "createTempFile",
        "delete ( )",
        "deleteOnExit",
        "mkdir",
        "mkdirs",
        "renameTo",
        "setWritable",
        // Kotlin's own.
        "appendBytes",
        "appendText",
        "copyRecursively",
        "copyTo",
        "deleteRecursively",
        "io . path",
        "writeBytes",
        "writeText",
    ],
    other_changes,
    silent_output: |_| None,
};

/// These write to a file, unless they are given a stream.
const WRITERS: [&str; 6] = [
    "PrintWriter (",
    "PrintStream (",
    "bufferedWriter (",
    "printWriter (",
    "writer (",
    "outputStream (",
];

fn other_changes(source: &Source) -> Vec<usize> {
    let mut changes = other_members(
        source,
        "Files",
        "exists lines newBufferedReader readAllBytes readAllLines readString",
    );
    changes.extend(source.find_each(&WRITERS).filter(|&name| {
        let arguments = source.parameters_from(name + 2).concat();
        let is_on_output = source.has_before(name, "out .");
        !is_on_output && !arguments.contains(&"out")
    }));
    changes
}
