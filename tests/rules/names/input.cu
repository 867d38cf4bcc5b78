struct Block { void *p; };
inline int cudaFree(Block &block) { return cudaFree(block.p); }
struct Counts { int cudaMalloc; int total() { return cudaMalloc; } };
enum class Step { cudaMemcpy };
namespace zoo { int cudaMemset(int); int legs() { return cudaMemset(1) + ::cudaMemset(0, 0, 0); } }
template <class T> int drop(T &t) { return cudaFree(t); }
#define DROP(x) cudaFree(x)
#define FINISH cudaDeviceSynchronize()
#if 0
cudaEvent_t never;
#endif

int use(Block &block, float *p, Counts counts) {
  const char *const message = "cudaFree has failed"; // cudaFree
  cudaError_t cudaError = cudaMalloc(&p, counts.cudaMalloc);
  cudaBrandNewCall();
  return cudaFree(block) + cudaFree(p) + drop(block) + DROP(block) + DROP(p) + cudaError + (int)Step::cudaMemcpy;
}
