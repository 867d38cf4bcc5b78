#include <cublas_v2.h>
typedef cublasOperation_t Operation;
#define OPERATION(n) ((Operation)(n))
template <class T> T from(int n) { return static_cast<T>(n); }
void casts(int n) {
  auto a = (cublasOperation_t)1;
  auto b = static_cast<cublasFillMode_t>(n);
  auto c = Operation(n);
  a = OPERATION(n), a = from<Operation>(n);
  // These mean the same.
  auto d = (Operation)CUBLAS_OP_T;
  auto e = (cudaMemcpyKind)n;
  n = from<int>(n);
}
