// LeetCode's side of a JavaScript solution: answers each line of JSON on standard input.
"use strict";
const fs = require("fs");
const Module = require("module");
const util = require("util");

// Writes all of it at once, where process.stdout would queue it in memory.
function write(fd, text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) {
    try {
      done += fs.writeSync(fd, bytes, done);
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
  return true;
}
const printer = (fd) => (...parts) => void write(fd, `${util.format(...parts)}\n`);
const reply = (text) => write(1, `\x01ladders${text.slice(0, 200).replace(/\n/g, " ")}\n`);

// The part of datastructures-js that a breadth-first search needs.
class Queue {
  #items;
  #head = 0;
  constructor(items = []) { this.#items = [...items]; }
  static fromArray(items) { return new Queue(items); }
  enqueue(item) { this.#items.push(item); return this; }
  dequeue() { return this.isEmpty() ? null : this.#items[this.#head++]; }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.isEmpty() ? null : this.#items[this.#head]; }
  back() { return this.isEmpty() ? null : this.#items[this.#items.length - 1]; }
  size() { return this.#items.length - this.#head; }
  isEmpty() { return this.size() === 0; }
  toArray() { return this.#items.slice(this.#head); }
  clone() { return new Queue(this.toArray()); }
  clear() { this.#items = []; this.#head = 0; }
}

// Stands for a library that the judge has and we lack, and reports its first use.
function lacking(library) {
  const report = () => { reply(`!${library}`); process.exit(1); };
  return new Proxy(function () {}, { get: report, apply: report, construct: report });
}

function judgeRequire(name) {
  if (name === "@datastructures-js/queue") return { Queue };
  const isBuiltIn = Module.builtinModules.includes(name.replace(/^node:/, ""));
  return isBuiltIn ? require(name) : lacking(name);
}

const STRUCTURES = `PriorityQueue MinPriorityQueue MaxPriorityQueue Deque Stack Heap MinHeap MaxHeap
  LinkedList DoublyLinkedList EnhancedSet BinarySearchTree AvlTree Trie Graph DirectedGraph`;
for (const name of STRUCTURES.split(/\s+/)) globalThis[name] = lacking(`datastructures-js (${name})`);
Object.assign(globalThis, { Queue, _: lacking("lodash") });
Object.assign(console, { log: printer(1), info: printer(1), debug: printer(1), error: printer(2) });

process.stdout.write = (text) => write(1, text);

// Loaded as a module, so that a source map applies to it.
const filename = process.argv[2];
const source = fs.readFileSync(filename, "utf8").replace(/^#!/, "//");
const found = 'typeof snakesAndLadders === "undefined" ? exports.snakesAndLadders : snakesAndLadders';
const solution = Object.assign(new Module(filename), { filename, require: judgeRequire });
const solve = solution._compile(`${source}\n;return ${found};`, filename);

// A board is sent only after the one before is answered, so a line never holds more than one.
const buffer = Buffer.alloc(1 << 16);
for (let line = "", length; (length = fs.readSync(0, buffer)) > 0; ) {
  line += buffer.toString("latin1", 0, length);
  if (line.endsWith("\n")) {
    const answer = solve(JSON.parse(line));
    reply(`=${typeof answer === "number" ? answer : util.inspect(answer)}`);
    line = "";
  }
}
process.exit(0);
