#ifdef __HIPCC__
#define gpu_free hipFree
#else
#define ON_CUDA 1
#define gpu_free cudaFree
#define gpu_stream cudaStream_t
#define finish() cudaDeviceSynchronize()
#endif

#ifdef _WIN32
#define pause() Sleep(1)
#else
#define rest() sleep(1)
#endif

#if defined(__NVCC__)
#define COMPILER COMPILER_NVCC
#elif defined(__HIP__)
#define COMPILER COMPILER_HIP
#endif
