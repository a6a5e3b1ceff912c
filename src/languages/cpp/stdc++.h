// GCC's all-in-one header as the judges have it, on any compiler.
#if __has_include_next(<bits/stdc++.h>)
#include_next <bits/stdc++.h>
// Newer versions leave this out.
#include <cassert>
#elif !defined(LADDERS_ALL_HEADERS)
#define LADDERS_ALL_HEADERS
#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>
#if __cplusplus > 201703L
#if __has_include(<bit>)
#include <bit>
#endif
#if __has_include(<compare>)
#include <compare>
#endif
#if __has_include(<concepts>)
#include <concepts>
#endif
#if __has_include(<numbers>)
#include <numbers>
#endif
#if __has_include(<ranges>)
#include <ranges>
#endif
#if __has_include(<span>)
#include <span>
#endif
#endif

namespace std {
// Newer versions of libc++ have a __gcd of their own, which refuses signed numbers.
template <class Number> constexpr Number ladders_gcd(Number a, Number b) {
    return b ? ladders_gcd(b, static_cast<Number>(a % b)) : a;
}
template <class Number> constexpr int ladders_lg(Number a) {
    return 63 - __builtin_clzll(a);
}
}  // namespace std
#define __gcd ladders_gcd
#define __lg ladders_lg
#endif
