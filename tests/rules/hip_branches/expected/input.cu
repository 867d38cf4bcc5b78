#include <hip/hip_runtime.h>
#ifdef __HIPCC__
#define gpu_free hipFree
#ifndef gpu_stream
#define gpu_stream hipStream_t
#endif
#ifndef finish
#define finish() hipDeviceSynchronize()
#endif
#else
#define ON_CUDA 1
#define gpu_free hipFree
#define gpu_stream hipStream_t
#define finish() hipDeviceSynchronize()
#endif

#ifdef _WIN32
#define pause() Sleep(1)
#else
#define rest() sleep(1)
#endif

#if defined(__HIPCC__)
#define COMPILER COMPILER_NVCC
#elif defined(__HIP__)
#define COMPILER COMPILER_HIP
#endif
