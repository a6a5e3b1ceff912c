// Runs BOJ solutions one after another in this process.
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
// A context's globals are slow to look up, so those that loops use are taken into variables.
const BUILT_INS = "Array, Infinity, Map, Math, Number, Object, Set, String, parseInt";
const STDIN = 0;
const STDOUT = 1;
const STDERR = 2;
const INPUT_FILE = "dev/stdin";
// Thrown to get out of a solution whose result is settled.
const EXIT = Symbol("process.exit");

// One run of a solution.
class Case {
  constructor() {
    this.input = fs.openSync(INPUT_FILE, "r");
    this.reply = undefined;
    this.process = undefined;
  }

  // Fixes the result. Whatever the solution does after that is ignored.
  settle(reply) {
    this.reply ??= reply;
    return EXIT;
  }

  // Returns what the script returns.
  run(script, context, takeTurn) {
    const { filename, code } = script;
    this.process = fakeProcess(this, filename);
    const console = new Console(this.process.stdout, this.process.stderr, false);
    Object.assign(context, { process: this.process, console, global: context });
    for (const name of GLOBALS) context[name] = globalThis[name];
    const module = { exports: {} };
    const fakeRequire = (name) => this.require(name.replace(/^node:/, ""));
    fakeRequire.main = module;
    const folder = path.dirname(filename);
    const body = code.runInContext(context);
    return body.call(module.exports, module.exports, fakeRequire, module, filename, folder, takeTurn);
  }

  require(name) {
    if (name === "process") return this.process;
    if (name === "fs") return fakeFs(fs, this.input);
    if (MODULES.includes(name)) return require(name);
    throw this.settle(`!it uses the module ${name}`);
  }

  finish() {
    this.settle(`=${this.process?.exitCode ?? 0}`);
    try {
      fs.closeSync(this.input);
    } catch {
      // The solution has closed it.
    }
    fs.writeSync(STDOUT, `\x01ladders${this.reply}\n`);
  }
}

function writer(current, fd) {
  return new Writable({
    write(chunk, _encoding, done) {
      if (current.reply === undefined) fs.writeSync(fd, chunk);
      done();
    },
  });
}

function fakeProcess(current, filename) {
  let stdin;
  const offered = {
    argv: [process.execPath, filename],
    env: { ...process.env },
    platform: process.platform,
    hrtime: process.hrtime,
    nextTick: process.nextTick,
    exitCode: undefined,
    stdout: writer(current, STDOUT),
    stderr: writer(current, STDERR),
    get stdin() {
      stdin ??= fs.createReadStream(null, { fd: current.input, autoClose: false });
      return stdin;
    },
    exit(code) {
      throw current.settle(`=${code ?? offered.exitCode ?? 0}`);
    },
  };
  return new Proxy(offered, {
    get(target, name) {
      if (name in target) return target[name];
      throw current.settle(`!it uses process.${String(name)}`);
    },
  });
}

// Our own standard input carries the requests, so every way to name it leads to the case's file.
function fakeFs(real, input) {
  const redirected = (argument, position) => {
    if (argument === "/dev/stdin") return INPUT_FILE;
    if (argument === STDIN && position === 0) return input;
    return argument?.fd === STDIN ? { ...argument, fd: input } : argument;
  };
  return new Proxy({}, {
    get(_target, name) {
      if (name === "promises") return fakeFs(real.promises, input);
      if (typeof real[name] !== "function") return real[name];
      return (...parts) => real[name](...parts.map(redirected));
    },
    // What TypeScript makes of `import * as fs` copies the properties.
    ownKeys: () => Object.keys(real),
    getOwnPropertyDescriptor: (_target, name) =>
      name in real ? { enumerable: true, configurable: true, writable: true } : undefined,
  });
}

function compile(filename, ending = "") {
  const source = fs.readFileSync(filename, "utf8").replace(/^#!/, "//") + ending;
  const parameters = "exports, require, module, __filename, __dirname, laddersTurn";
  const body = `(function (${parameters}) {${source}\n})`;
  const wrapped = `{ let { ${BUILT_INS} } = globalThis; ${body} }`;
  return { filename, code: new vm.Script(wrapped, { filename }) };
}

// Calls `handle` with each request and a new case, and then replies.
function serve(handle) {
  const buffer = Buffer.alloc(8192);
  let current;
  process.on("uncaughtException", (error) => current.settle(`?${error?.name}`));
  // The event loop has run dry, which is when a real process would end.
  process.on("beforeExit", () => {
    current?.finish();
    const length = fs.readSync(STDIN, buffer);
    if (length === 0) return;
    const request = buffer.toString("utf8", 0, length);
    current = new Case();
    setImmediate(() => handle(request, current));
  });
}

module.exports = { compile, serve };
