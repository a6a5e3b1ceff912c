// Runs a BOJ solution once for each line of standard input, each time in a fresh context.
// Whatever is not offered here fails, and the judge then goes on in fresh processes.
"use strict";
const { Console } = require("console");
const fs = require("fs");
const path = require("path");
const { Writable } = require("stream");
const vm = require("vm");

const MODULES = ["assert", "os", "path", "readline", "readline/promises", "util"];
const GLOBALS = ["Buffer", "TextDecoder", "TextEncoder", "clearTimeout", "performance",
  "queueMicrotask", "setImmediate", "setTimeout", "structuredClone"];
const EXIT = Symbol("process.exit");

const filename = process.argv[2];
const source = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
const script = new vm.Script(wrapped, { filename });
const INPUT_FILE = "dev/stdin";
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
    get stdin() { return (stdin ??= fs.createReadStream(null, { fd: state.input, autoClose: false })); },
    exit(code) { throw settle(state, `=${code ?? offered.exitCode ?? 0}`); },
  };
  return new Proxy(offered, {
    get(target, name) {
      if (name in target) return target[name];
      throw settle(state, `!it uses process.${String(name)}`);
    },
  });
}

// Our own standard input carries the requests, so every way to name it leads to the case's file.
function fakeFs(real, state) {
  const redirected = (value, index) => {
    if (value === "/dev/stdin") return INPUT_FILE;
    if (value === 0 && index === 0) return state.input;
    return value?.fd === 0 ? { ...value, fd: state.input } : value;
  };
  return new Proxy({}, {
    get(_target, name) {
      if (name === "promises") return fakeFs(real.promises, state);
      if (typeof real[name] !== "function") return real[name];
      return (...parts) => real[name](...parts.map(redirected));
    },
    // What TypeScript makes of `import * as fs` copies the properties.
    ownKeys: () => Object.keys(real),
    getOwnPropertyDescriptor: (_target, name) =>
      name in real ? { enumerable: true, configurable: true, writable: true } : undefined,
  });
}

function runCase() {
  try {
    if (current) fs.closeSync(current.input);
  } catch {
    // The last case closed it.
  }
  const state = (current = { input: fs.openSync(INPUT_FILE, "r") });
  state.process = fakeProcess(state);
  const console = new Console(state.process.stdout, state.process.stderr, false);
  const globals = { process: state.process, console };
  for (const name of GLOBALS) globals[name] = globalThis[name];
  const context = vm.createContext(globals);
  globals.global = globals;
  const module = { exports: {} };
  const fakeRequire = (name) => {
    const bare = name.replace(/^node:/, "");
    if (bare === "process") return state.process;
    if (bare === "fs") return fakeFs(fs, state);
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
  if (fs.readSync(0, Buffer.alloc(1)) > 0) setImmediate(runCase);
});
