// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The types and constants of the table nvrtc that ROCm lacks, for code that only mentions them.
// It is made by scripts/derive-mappings.
// clang-format off
#ifndef CU2HIP_COMPAT_ABSENT_NVRTC_H
#define CU2HIP_COMPAT_ABSENT_NVRTC_H

#define cu2hip_NVRTC_ERROR_CANCELLED ((hiprtcResult)0x40000000)
#define cu2hip_NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED ((hiprtcResult)0x40000001)
#define cu2hip_NVRTC_ERROR_PCH_CREATE ((hiprtcResult)0x40000002)
#define cu2hip_NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED ((hiprtcResult)0x40000003)
#define cu2hip_NVRTC_ERROR_TIME_FILE_WRITE_FAILED ((hiprtcResult)0x40000004)
#define cu2hip_NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED ((hiprtcResult)0x40000005)

#endif
