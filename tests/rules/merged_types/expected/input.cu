#include "cu2hip_compat/distinct.h"
#include <hipblas/hipblas.h>
#include <hip/hip_runtime.h>
#include <hipsparse/hipsparse.h>
#include <type_traits>
#include "driver.h"
void check(hipError_t status) { throw status; }
void check(cu2hip_driver<hipError_t> status) { throw status; }

struct Deleter {
  void operator()(hipblasHandle_t handle) const;
  void operator()(hipsparseHandle_t handle) const;
};
void fill(hipError_t *status);
void fill(hipError_t *status);
template <class T> constexpr bool is_driver = std::is_same_v<T, hipError_t>;

// These cannot collide.
struct Dense { void operator()(hipblasHandle_t handle); };
struct Sparse { void operator()(hipsparseHandle_t handle); };
void one(hipError_t status, int line);
void one(hipError_t status, const char *file);
#ifdef DRIVER
void either(hipError_t status);
#else
void either(hipError_t status);
#endif
