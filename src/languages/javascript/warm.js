// Runs a BOJ solution once for each line of standard input, each time in a fresh context.
// Whatever is not offered here fails, and the harness then goes on in fresh processes.
"use strict";
const { Console } = require("console");
const fs = require("fs");
const path = require("path");
const { Writable } = require("stream");
const vm = require("vm");

const MODULES = ["assert", "fs", "os", "path", "readline", "readline/promises", "util"];
const GLOBALS = ["Buffer", "TextDecoder", "TextEncoder", "clearTimeout", "performance",
  "queueMicrotask", "setImmediate", "setTimeout", "structuredClone"];
const EXIT = Symbol("process.exit");

const filename = process.argv[2];
const source = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
const script = new vm.Script(wrapped, { filename });
// Descriptor 0 goes to the solution, so that every way of reading it is the real one.
const requests = fs.openSync("/dev/stdin", "r");
let current;

// Fixes the case's result. Whatever the solution does after that is ignored.
function settle(state, reply) {
  state.reply ??= reply;
  return EXIT;
}

function fakeProcess(state) {
  const writer = (fd) => new Writable({
    write(chunk, _encoding, done) {
      if (state.reply === undefined) fs.writeSync(fd, chunk);
      done();
    },
  });
  let stdin;
  const offered = {
    argv: [process.execPath, filename],
    env: { ...process.env },
    platform: process.platform,
    hrtime: process.hrtime,
    nextTick: process.nextTick,
    exitCode: undefined,
    stdout: writer(1),
    stderr: writer(2),
    get stdin() { return (stdin ??= fs.createReadStream(null, { fd: 0, autoClose: false })); },
    exit(code) { throw settle(state, `=${code ?? offered.exitCode ?? 0}`); },
  };
  return new Proxy(offered, {
    get(target, name) {
      if (name in target) return target[name];
      throw settle(state, `!it uses process.${String(name)}`);
    },
  });
}

function runCase() {
  try {
    fs.closeSync(0);
  } catch {
    // The last case closed it.
  }
  const state = (current = {});
  state.process = fakeProcess(state);
  if (fs.openSync("dev/stdin", "r") !== 0) throw settle(state, "!standard input cannot be reopened");
  const console = new Console(state.process.stdout, state.process.stderr, false);
  const globals = { process: state.process, console };
  for (const name of GLOBALS) globals[name] = globalThis[name];
  const context = vm.createContext(globals);
  globals.global = globals;
  const module = { exports: {} };
  const fakeRequire = (name) => {
    const bare = name.replace(/^node:/, "");
    if (bare === "process") return state.process;
    if (MODULES.includes(bare)) return require(bare);
    throw settle(state, `!it uses the module ${bare}`);
  };
  fakeRequire.main = module;
  const body = script.runInContext(context);
  body.call(module.exports, module.exports, fakeRequire, module, filename, path.dirname(filename));
}

process.on("uncaughtException", () => settle(current, "=1"));
// The event loop has run dry, which is when a real process would end.
process.on("beforeExit", () => {
  if (current) {
    settle(current, `=${current.process.exitCode ?? 0}`);
    fs.writeSync(1, `\x01ladders${current.reply}\n`);
  }
  if (fs.readSync(requests, Buffer.alloc(1)) > 0) setImmediate(runCase);
});
