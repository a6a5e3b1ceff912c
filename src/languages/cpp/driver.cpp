// LeetCode's side of a C++ solution.
// A precompiled header serves only if this file includes it first.
#include <bits/stdc++.h>

#include "serve.h"

#define main ladders_unused_main
#include "solution.cpp"
#undef main

signed main() { return ladders_driver::serve(ladders_driver::with_new<Solution>, "\001ladders="); }
