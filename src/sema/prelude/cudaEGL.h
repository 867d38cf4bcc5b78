// Sharing with EGL: the frame that a stream carries, and EGL's own types where the machine has
// them.
#ifndef CU2HIP_CUDA_EGL_H
#define CU2HIP_CUDA_EGL_H

#include "cuda.h"
#include "cuda_runtime_api.h"

#if __has_include(<EGL/eglext.h>)
#include <EGL/egl.h>
#include <EGL/eglext.h>
#endif

typedef struct CUeglFrame_st {
  union {
    CUarray pArray[3];
    void *pPitch[3];
  } frame;
  unsigned width, height, depth, pitch, planeCount, numChannels;
  CUeglFrameType frameType;
  CUeglColorFormat eglColorFormat;
  CUarray_format cuFormat;
} CUeglFrame_v1, CUeglFrame;

#endif
