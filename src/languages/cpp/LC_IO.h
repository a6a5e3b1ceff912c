// Stands in for the header of leetgo's test code, which is compiled and never run.
namespace LeetCodeIO {
template <class... Arguments> void scan(Arguments &&...) {}
template <class... Arguments> void print(Arguments &&...) {}
}  // namespace LeetCodeIO
