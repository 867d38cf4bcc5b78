#include <cinttypes>
struct Size { int n; };
__global__ void __maxnreg__(32) kernel(const __grid_constant__ Size size, int *p) {
  register int n = size.n;
  *p = n;
}
const char *const format = "%"PRIu64;
// This stays.
constexpr int operator""_n(const char *, size_t n) { return n; }
static_assert("ab"_n == 2, "");
