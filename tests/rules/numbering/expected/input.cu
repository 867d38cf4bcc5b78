#include <hipblas/hipblas.h>
#include <hip/hip_runtime.h>
typedef hipblasOperation_t Operation;
#define OPERATION(n) ((Operation)(n))
template <class T> T from(int n) { return static_cast<T>(n); }
void casts(int n) {
  auto a = (hipblasOperation_t)1;
  auto b = static_cast<hipblasFillMode_t>(n);
  auto c = Operation(n);
  a = OPERATION(n), a = from<Operation>(n);
  // These mean the same.
  auto d = (Operation)HIPBLAS_OP_T;
  auto e = (hipMemcpyKind)n;
  n = from<int>(n);
}
