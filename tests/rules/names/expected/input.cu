#include <hip/hip_runtime.h>
struct Block { void *p; };
inline int cudaFree(Block &block) { return hipFree(block.p); }
struct Counts { int cudaMalloc; int total() { return cudaMalloc; } };
enum class Step { cudaMemcpy };
namespace zoo { int cudaMemset(int); int legs() { return cudaMemset(1) + ::hipMemset(0, 0, 0); } }
template <class T> int drop(T &t) { return cudaFree(t); }
#define DROP(x) hipFree(x)
#define FINISH hipDeviceSynchronize()
#if 0
hipEvent_t never;
#endif

int use(Block &block, float *p, Counts counts) {
  const char *const message = "cudaFree has failed"; // cudaFree
  hipError_t cudaError = hipMalloc(&p, counts.cudaMalloc);
  cudaBrandNewCall();
  return cudaFree(block) + hipFree(p) + drop(block) + DROP(block) + DROP(p) + cudaError + (int)Step::cudaMemcpy;
}
