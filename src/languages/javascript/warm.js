// Runs a BOJ solution once for each line of standard input, each time in a fresh context.
"use strict";
const vm = require("vm");
const { compile, serve } = require("./sandbox.cjs");

const script = compile(process.argv[2]);
serve((_request, current) => current.run(script, vm.createContext()));
