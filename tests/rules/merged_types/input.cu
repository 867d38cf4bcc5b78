#include <cublas_v2.h>
#include <cusparse.h>
#include <type_traits>
#include "driver.h"
void check(cudaError_t status) { throw status; }
void check(CUresult status) { throw status; }

struct Deleter {
  void operator()(cublasHandle_t handle) const;
  void operator()(cusparseHandle_t handle) const;
};
void fill(cudaError_t *status);
void fill(CUresult *status);
template <class T> constexpr bool is_driver = std::is_same_v<T, CUresult>;

// These cannot collide.
struct Dense { void operator()(cublasHandle_t handle); };
struct Sparse { void operator()(cusparseHandle_t handle); };
void one(cudaError_t status, int line);
void one(CUresult status, const char *file);
#ifdef DRIVER
void either(CUresult status);
#else
void either(cudaError_t status);
#endif
