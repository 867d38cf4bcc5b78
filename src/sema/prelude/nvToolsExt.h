// NVTX's C interface, and the names that programs use of its C++ one.
#ifndef CU2HIP_NVTX_H
#define CU2HIP_NVTX_H

#include "common_types.h"

#define NVTX_VERSION 3
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))

typedef uint64_t nvtxRangeId_t;
typedef struct nvtxDomainRegistration_st *nvtxDomainHandle_t;
typedef struct nvtxStringRegistration_st *nvtxStringHandle_t;
typedef union nvtxMessageValue_t {
  const char *ascii;
  const wchar_t *unicode;
  nvtxStringHandle_t registered;
} nvtxMessageValue_t;
typedef struct nvtxEventAttributes_v2 {
  uint16_t version, size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType, reserved0;
  union {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  nvtxMessageValue_t message;
} nvtxEventAttributes_v2, nvtxEventAttributes_t;

#include "nvtx_types.inc"

#include "nvtx_calls.inc"

#ifdef __cplusplus
namespace nvtx3 {
typedef cu2hip_unknown category, color, event_attributes, message, payload, range_handle, rgb, argb;
struct scoped_range : cu2hip_unknown {
  CU2HIP_OPAQUE(scoped_range)
};
struct unique_range : cu2hip_unknown {
  CU2HIP_OPAQUE(unique_range)
};
template <class Domain = void> struct scoped_range_in : cu2hip_unknown {
  CU2HIP_OPAQUE(scoped_range_in)
};
struct domain {
  struct global {};
};
template <class Domain = void> using named_category_in = cu2hip_unknown;
template <class Domain = void> using registered_string_in = cu2hip_unknown;
template <class Domain = void> using unique_range_in = unique_range;
typedef cu2hip_unknown named_category, registered_string;
CU2HIP_LOOSE(void, mark);
CU2HIP_LOOSE(void, end_range);
CU2HIP_LOOSE(range_handle, start_range);
} // namespace nvtx3
#endif

#endif
