// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Starting and stopping the profiler, through ROCTx. HIP's own calls for it return an error.
#ifndef CU2HIP_COMPAT_PROFILER_H
#define CU2HIP_COMPAT_PROFILER_H

#include "base.h"
#include "roctx.h"

#if CU2HIP_AMD || CU2HIP_NVIDIA
#include <stdint.h>

// Thread 0 means all threads.
static inline hipError_t cu2hipProfilerStart(void) {
  CU2HIP_ROCTX(int, roctxProfilerResume, (uint64_t));
  if (call) {
    (void)call(0);
  }
  return hipSuccess;
}

static inline hipError_t cu2hipProfilerStop(void) {
  CU2HIP_ROCTX(int, roctxProfilerPause, (uint64_t));
  if (call) {
    (void)call(0);
  }
  return hipSuccess;
}

#endif

#endif
