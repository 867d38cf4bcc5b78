#include <cuda.h>
void check(cudaError_t status);
void check(CUresult status);
void only(CUresult status);
#define CHECK(call) check(call)
#define START check(cuInit(0))

void calls(CUresult kept) {
  check(cuInit(0));
  check(kept);
  CHECK(cuInit(0));
  START;
  // These stay.
  check(cudaFree(0));
  CHECK(cudaFree(0));
  only(kept);
}
