#include "cu2hip_compat/distinct.h"
#include <hip/hip_runtime.h>
void check(hipError_t status);
void check(cu2hip_driver<hipError_t> status);
void only(hipError_t status);
struct Error { Error(hipError_t); Error(cu2hip_driver<hipError_t>); };
#define CHECK(call) check(call)
#define START check(cu2hip_driver<hipError_t>(hipInit(0)))

void calls(hipError_t kept) {
  check(cu2hip_driver<hipError_t>(hipInit(0)));
  check(cu2hip_driver<hipError_t>(kept));
  CHECK(cu2hip_driver<hipError_t>(hipInit(0)));
  START;
  Error error((cu2hip_driver<hipError_t>(kept)));
  // These stay.
  check(hipFree(0));
  CHECK(hipFree(0));
  only(kept);
}
