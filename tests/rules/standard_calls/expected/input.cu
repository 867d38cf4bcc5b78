#include <hip/hip_runtime.h>
#include "cu2hip_compat/find_first_set.h"
#include "cu2hip_compat/host_math.h"
#include "cu2hip_compat/min_max.h"
#include "cu2hip_compat/power.h"
#include <cstring>
#define DEVICE __device__
float larger(float a, float b) { return max(a, b) + rsqrtf(a); }
DEVICE int device(char *to, unsigned long long bits, float x) {
  ::memcpy(to, &bits, 4);
  return cu2hip_ffsll(bits) + pow(x, 2);
}
void host(char *to) { std::memset(to, 0, 4); }
