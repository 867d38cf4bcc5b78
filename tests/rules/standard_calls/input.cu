#include <cstring>
#define DEVICE __device__
float larger(float a, float b) { return max(a, b) + rsqrtf(a); }
DEVICE int device(char *to, unsigned long long bits, float x) {
  std::memcpy(to, &bits, 4);
  return __ffsll(bits) + pow(x, 2);
}
void host(char *to) { std::memset(to, 0, 4); }
