__device__ unsigned reversed(unsigned x) {
  asm("brev.b32 %0, %1;" : "=r"(x) : "r"(x));
  asm volatile("mbarrier.init.shared.b64 [%0], %0;" : "+r"(x));
  // This is no PTX.
  asm volatile("" ::: "memory");
  return x;
}
