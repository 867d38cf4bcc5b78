#include <hip/hip_runtime.h>
#ifdef __HIPCC__
#define ANYWHERE __host__ __device__
#else
#define ANYWHERE
#endif
ANYWHERE int next(int n);
ANYWHERE int next(int n) { return n + 1; }
struct Window {
  int first;
  Window(int f) : first(f) {}
  __host__ __device__ Window(const Window &other) : first(other.first) {}
};
__global__ void run(Window w, int *out) { *out = next(w.first); }
void start(const Window &w, int *out) { run<<<1, 1>>>(w, out); }

// These stay.
ANYWHERE int only_host_calls(int n) { return n; }
struct Inner { __device__ Inner(const Inner &) {} };
int host() { return only_host_calls(1); }
