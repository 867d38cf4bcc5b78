#include <hip/hip_runtime.h>
#include <cinttypes>
struct Size { int n; };
__global__ void kernel(const Size size, int *p) {
  int n = size.n;
  *p = n;
}
const char *const format = "%" PRIu64;
// This stays.
constexpr int operator""_n(const char *, size_t n) { return n; }
static_assert("ab"_n == 2, "");
