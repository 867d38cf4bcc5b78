// Parsed before a unit in place of the toolkit's headers and the standard ones. It holds what the
// language needs, and the real overloads of the functions that projects most often overload.
// sema/prelude.c declares every other name of the tables after it.
#define __CUDACC__ 1
#define __NVCC__ 1
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __device__
#define __forceinline__ inline
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __launch_bounds__(...)
#define __grid_constant__
#define CUDART_CB
#define CUDA_CB
#define NULL __null
#define assert(condition) ((void)(condition))
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1

typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t, ssize_t, intptr_t;
typedef __UINTPTR_TYPE__ uintptr_t;
typedef __INT8_TYPE__ int8_t;
typedef __INT16_TYPE__ int16_t;
typedef __INT32_TYPE__ int32_t;
typedef __INT64_TYPE__ int64_t;
typedef __UINT8_TYPE__ uint8_t;
typedef __UINT16_TYPE__ uint16_t;
typedef __UINT32_TYPE__ uint32_t, uint;
typedef __UINT64_TYPE__ uint64_t;
typedef struct cu2hip_file FILE;
extern FILE *stdout, *stderr;
__host__ __device__ int printf(const char *, ...);
int fprintf(FILE *, const char *, ...);
void *malloc(size_t);
void free(void *);
void exit(int);

// Stands for a type of which nothing is known: it converts from and to what it must.
#define CU2HIP_ANYTHING(Name)                                                                      \
  Name() = default;                                                                                \
  template <class T> __host__ __device__ Name(const T &);                                          \
  __host__ __device__ operator int() const;

struct cu2hip_anything {
  CU2HIP_ANYTHING(cu2hip_anything)
};

// Enough of the standard library for a toolkit call in a stream, a string or a vector to survive.
namespace std {
using ::size_t;
struct ostream {
  template <class T> ostream &operator<<(const T &);
};
extern ostream cout, cerr;
extern const char endl;
struct string {
  CU2HIP_ANYTHING(string)
  const char *c_str() const;
};
template <class T> struct vector {
  template <class... A> vector(A...);
  T &operator[](size_t) const;
  T &at(size_t) const;
  T *data() const;
  T *begin() const;
  T *end() const;
  size_t size() const;
  void push_back(const T &);
};
} // namespace std

#define CU2HIP_VECTORS(Name, T)                                                                    \
  struct Name##1 {                                                                                 \
    T x;                                                                                           \
  };                                                                                               \
  struct Name##2 {                                                                                 \
    T x, y;                                                                                        \
  };                                                                                               \
  struct Name##3 {                                                                                 \
    T x, y, z;                                                                                     \
  };                                                                                               \
  struct Name##4 {                                                                                 \
    T x, y, z, w;                                                                                  \
  };                                                                                               \
  __host__ __device__ Name##2 make_##Name##2(T, T);                                                \
  __host__ __device__ Name##3 make_##Name##3(T, T, T);                                             \
  __host__ __device__ Name##4 make_##Name##4(T, T, T, T);

CU2HIP_VECTORS(char, signed char)
CU2HIP_VECTORS(uchar, unsigned char)
CU2HIP_VECTORS(short, short)
CU2HIP_VECTORS(ushort, unsigned short)
CU2HIP_VECTORS(int, int)
CU2HIP_VECTORS(uint, unsigned)
CU2HIP_VECTORS(long, long)
CU2HIP_VECTORS(ulong, unsigned long)
CU2HIP_VECTORS(longlong, long long)
CU2HIP_VECTORS(ulonglong, unsigned long long)
CU2HIP_VECTORS(float, float)
CU2HIP_VECTORS(double, double)

struct dim3 {
  unsigned x, y, z;
  __host__ __device__ constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1)
      : x(x), y(y), z(z) {}
  __host__ __device__ dim3(uint3);
};

extern __device__ const uint3 threadIdx, blockIdx;
extern __device__ const dim3 blockDim, gridDim;
__device__ const int warpSize = 32;

typedef enum cudaError { cudaSuccess } cudaError_t;
enum cudaMemcpyKind {
  cudaMemcpyHostToHost,
  cudaMemcpyHostToDevice,
  cudaMemcpyDeviceToHost,
  cudaMemcpyDeviceToDevice,
  cudaMemcpyDefault
};
typedef struct CUstream_st *cudaStream_t, *CUstream;
typedef struct CUevent_st *cudaEvent_t, *CUevent;
typedef unsigned long long CUdeviceptr;

// A launch calls one of these two, by the version of clang.
extern "C" int cudaConfigureCall(dim3, dim3, size_t = 0, cudaStream_t = 0);
extern "C" unsigned __cudaPushCallConfiguration(dim3, dim3, size_t = 0, void * = 0);

cudaError_t cudaMalloc(void **, size_t);
template <class T> cudaError_t cudaMalloc(T **, size_t);
cudaError_t cudaMallocHost(void **, size_t);
template <class T> cudaError_t cudaMallocHost(T **, size_t, unsigned = 0);
cudaError_t cudaMallocManaged(void **, size_t, unsigned = 1);
template <class T> cudaError_t cudaMallocManaged(T **, size_t, unsigned = 1);
cudaError_t cudaFree(void *);
cudaError_t cudaFreeHost(void *);
cudaError_t cudaMemcpy(void *, const void *, size_t, cudaMemcpyKind);
cudaError_t cudaMemcpyAsync(void *, const void *, size_t, cudaMemcpyKind, cudaStream_t = 0);
cudaError_t cudaMemset(void *, int, size_t);
cudaError_t cudaMemsetAsync(void *, int, size_t, cudaStream_t = 0);
cudaError_t cudaSetDevice(int);
cudaError_t cudaDeviceSynchronize();
cudaError_t cudaStreamSynchronize(cudaStream_t);
cudaError_t cudaGetLastError();
const char *cudaGetErrorString(cudaError_t);

#define CU2HIP_SHUFFLES(T)                                                                         \
  __device__ T __shfl_sync(unsigned, T, int, int = 32);                                            \
  __device__ T __shfl_up_sync(unsigned, T, unsigned, int = 32);                                    \
  __device__ T __shfl_down_sync(unsigned, T, unsigned, int = 32);                                  \
  __device__ T __shfl_xor_sync(unsigned, T, int, int = 32);                                        \
  __device__ T __shfl(T, int, int = 32);                                                           \
  __device__ T __shfl_up(T, unsigned, int = 32);                                                   \
  __device__ T __shfl_down(T, unsigned, int = 32);                                                 \
  __device__ T __shfl_xor(T, int, int = 32);

CU2HIP_SHUFFLES(int)
CU2HIP_SHUFFLES(unsigned)
CU2HIP_SHUFFLES(long)
CU2HIP_SHUFFLES(unsigned long)
CU2HIP_SHUFFLES(long long)
CU2HIP_SHUFFLES(unsigned long long)
CU2HIP_SHUFFLES(float)
CU2HIP_SHUFFLES(double)
