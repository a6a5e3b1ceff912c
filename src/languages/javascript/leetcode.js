// What LeetCode offers to a JavaScript solution, and the way to reply to the judge.
"use strict";
const fs = require("fs");
const Module = require("module");

const STDOUT = 1;
const LONGEST_REPLY = 200;
const STRUCTURES = `PriorityQueue MinPriorityQueue MaxPriorityQueue Deque Stack Heap MinHeap MaxHeap
  LinkedList DoublyLinkedList EnhancedSet BinarySearchTree AvlTree Trie Graph DirectedGraph`;
// Put after a solution, this makes its module return the function.
const RETURN_SOLVER = `
;return typeof snakesAndLadders === "undefined" ? exports.snakesAndLadders : snakesAndLadders;`;

// Writes all of it at once, where process.stdout would queue it in memory.
function write(fd, text) {
  const bytes = Buffer.from(text);
  let done = 0;
  while (done < bytes.length) {
    try {
      done += fs.writeSync(fd, bytes, done);
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

function reply(text) {
  const line = text.slice(0, LONGEST_REPLY).replace(/\n/g, " ");
  write(STDOUT, `\x01ladders${line}\n`);
}

// The part of datastructures-js that a breadth-first search needs.
class Queue {
  #items;
  #head = 0;

  constructor(items = []) {
    this.#items = [...items];
  }
  static fromArray(items) {
    return new Queue(items);
  }
  enqueue(item) {
    this.#items.push(item);
    return this;
  }
  dequeue() {
    return this.isEmpty() ? null : this.#items[this.#head++];
  }
  push(item) {
    return this.enqueue(item);
  }
  pop() {
    return this.dequeue();
  }
  front() {
    return this.isEmpty() ? null : this.#items[this.#head];
  }
  back() {
    return this.isEmpty() ? null : this.#items[this.#items.length - 1];
  }
  size() {
    return this.#items.length - this.#head;
  }
  isEmpty() {
    return this.size() === 0;
  }
  toArray() {
    return this.#items.slice(this.#head);
  }
  clone() {
    return new Queue(this.toArray());
  }
  clear() {
    this.#items = [];
    this.#head = 0;
  }
}

// Stands for a library that the judge has and we lack, and reports its first use.
function lacking(library) {
  const report = () => {
    reply(`!${library}`);
    process.exit(1);
  };
  return new Proxy(function () {}, { get: report, apply: report, construct: report });
}

function judgesRequire(name) {
  if (name === "@datastructures-js/queue") return { Queue };
  const isBuiltIn = Module.builtinModules.includes(name.replace(/^node:/, ""));
  return isBuiltIn ? require(name) : lacking(name);
}

const judgesGlobals = { Queue, _: lacking("lodash") };
for (const name of STRUCTURES.split(/\s+/)) {
  judgesGlobals[name] = lacking(`datastructures-js (${name})`);
}

module.exports = { RETURN_SOLVER, judgesGlobals, judgesRequire, reply, write };
