// Loaded first on other systems, so that a solution sees what it would see on the judge.
"use strict";
const fs = require("fs");
const os = require("os");

// Node's own modules must learn the real platform before it is hidden.
for (const name of ["net", "readline", "tty"]) require(name);
void process.stdout;
void process.stderr;
Object.defineProperty(process, "platform", { value: "linux" });
Object.defineProperty(os, "EOL", { value: "\n" });
os.type = () => "Linux";

// The case's input is also a real file, at this relative path.
const PATHS = new Map([["/dev/stdin", "dev/stdin"], ["/dev/stdout", 1]]);
const TAKE_A_PATH = ["createReadStream", "existsSync", "open", "openSync", "readFile",
  "readFileSync", "statSync", "writeFileSync"];
for (const functions of [fs, fs.promises]) {
  for (const name of TAKE_A_PATH) {
    const real = functions[name];
    if (real) functions[name] = (path, ...rest) => real(PATHS.get(path) ?? path, ...rest);
  }
}
