__device__ unsigned reversed(unsigned x) {
  asm("brev.b32 %0, %1;" : "=r"(x) : "r"(x));
  asm volatile("ldmatrix.sync.aligned.m8n8.x1.b16 {%0}, [%0];" : "+r"(x));
  // This is no PTX.
  asm volatile("" ::: "memory");
  return x;
}
