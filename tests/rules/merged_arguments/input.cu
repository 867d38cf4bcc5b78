#include <cuda.h>
void check(cudaError_t status);
void check(CUresult status);
void only(CUresult status);
struct Error { Error(cudaError_t); Error(CUresult); };
#define CHECK(call) check(call)
#define START check(cuInit(0))

void calls(CUresult kept) {
  check(cuInit(0));
  check(kept);
  CHECK(cuInit(0));
  START;
  Error error(kept);
  // These stay.
  check(cudaFree(0));
  CHECK(cudaFree(0));
  only(kept);
}
