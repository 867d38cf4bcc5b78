// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// What hipBLASLt lacks of cuBLASLt: descriptors on the stack, and attributes that are only hints.
#ifndef CU2HIP_COMPAT_BLASLT_H
#define CU2HIP_COMPAT_BLASLT_H

#include "blas.h"

#if CU2HIP_AMD && defined(__cplusplus) && __has_include(<hipblaslt/hipblaslt.h>)
#include <hipblaslt/hipblaslt.h>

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
  return hipblasLtMatmulDescCreate(at.storage->emptied(), compute, scale_type);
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

#endif

#endif
