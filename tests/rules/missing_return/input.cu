#include <cassert>
#include <cstdlib>
typedef int Status;
Status say(int n) { if (n > 1) return 1; }
__device__ float *find(float *p, int n) {
  for (int i = 0; i < n; i++) {
    if (p[i] > 0) return p + i;
  }
}
cudaError_t release(void *p) { cudaFree(p); }
template <class T> int count(T *p) { *p = 0; }
int checked(int *p) { assert(p); *p = 1; }
int last_checked(int *p) { *p = 1; assert(p); }
int with_lambda(int *p) { *p = [] { return 1; }(); }
int never(int *p) { while (0) { *p = 1; } }

// These stay.
int endless(int n) { for (;;) { if (n++ > 9) return n; } }
int forever(int n) { while (true) { if (n++ > 9) return n; } }
int chain(int n) { if (n) { return 1; } else { return 2; } }
int cases(int n) { switch (n) { case 0: return 1; default: return 2; } }
int fails() { exit(1); }
int throws() { throw 1; }
int unreachable(int n) { if (n) return 1; assert(false); }
void nothing() { fails(); }
int main() { nothing(); }
