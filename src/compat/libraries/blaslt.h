// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// What hipBLASLt lacks of cuBLASLt: some compute and scale types, descriptors on the stack, and
// attributes that are only hints.
#ifndef CU2HIP_COMPAT_BLASLT_H
#define CU2HIP_COMPAT_BLASLT_H

#include "blas.h"

#if CU2HIP_AMD && defined(__cplusplus) && __has_include(<hipblaslt/hipblaslt.h>)
#include <hipblaslt/hipblaslt.h>
#include <mutex>
#include <set>

inline size_t cu2hipBlasLtGetVersion() {
  return HIPBLASLT_VERSION_MAJOR * 10000 + HIPBLASLT_VERSION_MINOR * 100 + HIPBLASLT_VERSION_PATCH;
}

// The descriptors whose alpha and beta are halves, which hipBLASLt has no place to note. An entry
// outlives its descriptor, until the next one at that address is made.
struct cu2hip_blaslt_halves {
  std::mutex lock;
  std::set<hipblasLtMatmulDesc_t> descriptors;

  static cu2hip_blaslt_halves &all() {
    static cu2hip_blaslt_halves *const halves = new cu2hip_blaslt_halves;
    return *halves;
  }
  void note(hipblasLtMatmulDesc_t descriptor, bool has_halves) {
    const std::lock_guard<std::mutex> held(lock);
    has_halves ? (void)descriptors.insert(descriptor) : (void)descriptors.erase(descriptor);
  }
  bool have(hipblasLtMatmulDesc_t descriptor) {
    const std::lock_guard<std::mutex> held(lock);
    return descriptors.count(descriptor) != 0;
  }
};

// hipBLASLt refuses the pedantic types, and neither sums nor scales in half precision.
inline hipblasStatus_t cu2hipBlasLtMatmulDescCreate(hipblasLtMatmulDesc_t *made,
                                                    hipblasComputeType_t compute,
                                                    hipDataType scale_type) {
  const hipblasComputeType_t plain = cu2hipBlasComputeType(compute);
  const hipblasStatus_t status =
      hipblasLtMatmulDescCreate(made, plain == HIPBLAS_COMPUTE_16F ? HIPBLAS_COMPUTE_32F : plain,
                                scale_type == HIP_R_16F ? HIP_R_32F : scale_type);
  if (status == HIPBLAS_STATUS_SUCCESS) {
    cu2hip_blaslt_halves::all().note(*made, scale_type == HIP_R_16F);
  }
  return status;
}

inline hipblasStatus_t
cu2hipBlasLtMatmul(hipblasLtHandle_t handle, hipblasLtMatmulDesc_t descriptor, const void *alpha,
                   const void *a, hipblasLtMatrixLayout_t a_layout, const void *b,
                   hipblasLtMatrixLayout_t b_layout, const void *beta, const void *c,
                   hipblasLtMatrixLayout_t c_layout, void *d, hipblasLtMatrixLayout_t d_layout,
                   const hipblasLtMatmulAlgo_t *algorithm, void *workspace, size_t bytes,
                   hipStream_t stream) {
  float factors[2];
  if (alpha && beta && cu2hip_blaslt_halves::all().have(descriptor)) {
    int32_t mode = HIPBLASLT_POINTER_MODE_HOST;
    size_t written = 0;
    (void)hipblasLtMatmulDescGetAttribute(descriptor, HIPBLASLT_MATMUL_DESC_POINTER_MODE, &mode,
                                          sizeof mode, &written);
    if (mode != HIPBLASLT_POINTER_MODE_HOST) {
      return HIPBLAS_STATUS_NOT_SUPPORTED;
    }
    factors[0] = __half2float(*static_cast<const __half *>(alpha));
    factors[1] = __half2float(*static_cast<const __half *>(beta));
    alpha = &factors[0];
    beta = &factors[1];
  }
  return hipblasLtMatmul(handle, descriptor, alpha, a, a_layout, b, b_layout, beta, c, c_layout, d,
                         d_layout, algorithm, workspace, bytes, stream);
}

// Owns a descriptor, and passes for it where its address is taken.
template <class Descriptor, hipblasStatus_t (*destroy)(Descriptor)> class cu2hip_blaslt_storage {
public:
  struct address {
    cu2hip_blaslt_storage *storage;
    operator Descriptor() const { return storage->descriptor_; }
  };

  cu2hip_blaslt_storage() {}
  cu2hip_blaslt_storage(const cu2hip_blaslt_storage &) = delete;
  cu2hip_blaslt_storage &operator=(const cu2hip_blaslt_storage &) = delete;
  ~cu2hip_blaslt_storage() { emptied(); }

  address operator&() { return {this}; }

  Descriptor *emptied() {
    if (descriptor_) {
      (void)destroy(descriptor_);
      descriptor_ = nullptr;
    }
    return &descriptor_;
  }

private:
  Descriptor descriptor_ = nullptr;
};

typedef cu2hip_blaslt_storage<hipblasLtMatmulDesc_t, hipblasLtMatmulDescDestroy>
    cu2hipBlasLtMatmulDescOpaque_t;
typedef cu2hip_blaslt_storage<hipblasLtMatrixLayout_t, hipblasLtMatrixLayoutDestroy>
    cu2hipBlasLtMatrixLayoutOpaque_t;
typedef cu2hip_blaslt_storage<hipblasLtMatmulPreference_t, hipblasLtMatmulPreferenceDestroy>
    cu2hipBlasLtMatmulPreferenceOpaque_t;

inline hipblasStatus_t cu2hipBlasLtMatmulDescInit(cu2hipBlasLtMatmulDescOpaque_t::address at,
                                                  hipblasComputeType_t compute,
                                                  hipDataType scale_type) {
  return cu2hipBlasLtMatmulDescCreate(at.storage->emptied(), compute, scale_type);
}

inline hipblasStatus_t cu2hipBlasLtMatrixLayoutInit(cu2hipBlasLtMatrixLayoutOpaque_t::address at,
                                                    hipDataType type, uint64_t rows,
                                                    uint64_t columns, int64_t leading) {
  return hipblasLtMatrixLayoutCreate(at.storage->emptied(), type, rows, columns, leading);
}

inline hipblasStatus_t
cu2hipBlasLtMatmulPreferenceInit(cu2hipBlasLtMatmulPreferenceOpaque_t::address at) {
  return hipblasLtMatmulPreferenceCreate(at.storage->emptied());
}

// Attributes that guide cuBLASLt's choice of kernel. Setting one does nothing.
enum cu2hipBlasLtHint { CU2HIP_BLASLT_HINT };

inline hipblasStatus_t cu2hipBlasLtMatmulDescSetAttribute(hipblasLtMatmulDesc_t, cu2hipBlasLtHint,
                                                          const void *, size_t) {
  return HIPBLAS_STATUS_SUCCESS;
}

inline hipblasStatus_t cu2hipBlasLtMatmulDescSetAttribute(hipblasLtMatmulDesc_t descriptor,
                                                          hipblasLtMatmulDescAttributes_t attribute,
                                                          const void *value, size_t bytes) {
  return hipblasLtMatmulDescSetAttribute(descriptor, attribute, value, bytes);
}

inline hipblasStatus_t cu2hipBlasLtMatmulPreferenceSetAttribute(hipblasLtMatmulPreference_t,
                                                                cu2hipBlasLtHint, const void *,
                                                                size_t) {
  return HIPBLAS_STATUS_SUCCESS;
}

inline hipblasStatus_t
cu2hipBlasLtMatmulPreferenceSetAttribute(hipblasLtMatmulPreference_t preference,
                                         hipblasLtMatmulPreferenceAttributes_t attribute,
                                         const void *value, size_t bytes) {
  return hipblasLtMatmulPreferenceSetAttribute(preference, attribute, value, bytes);
}

#elif CU2HIP_NVIDIA
#define cu2hipBlasLtMatmulDescCreate hipblasLtMatmulDescCreate
#define cu2hipBlasLtMatmul hipblasLtMatmul
#define cu2hipBlasLtGetVersion cublasLtGetVersion
#endif

#endif
