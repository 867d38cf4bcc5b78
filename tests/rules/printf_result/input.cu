#include <cstdio>
__global__ void f(int *count) { *count = printf("%d\n", 1); }

// These are not reported.
__global__ void g(bool asked) {
  printf("a");
  (void)printf("b");
  asked && printf("c");
}
int on_host() { return printf("d"); }
