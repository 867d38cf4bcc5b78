#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>
struct float4 { float x, y, z, w; }; float4 unit = {1}; struct float4 tagged;
struct float2 { float x, y; }; float2 operator*(float2 a, float2 b) { return {a.x * b.x}; }
struct dim3 { unsigned x; }; dim3 blockDim, gridDim = blockDim;
struct half { short bits; }; half from(long n) { return half{(short)n}; }
unsigned top(unsigned x, int n) { return x >> (32 - n); }
int no_return(int n) { if (n) return 1; }
int cleared(int n) { int counts[n] = {0}; return counts[0]; }
unsigned narrowed(int n) { unsigned all[] = {n}; return all[0]; }
int drawn() { return std::max(rand(), rand()); }
float atomicMin(float *to, float value) { return *to = std::min(*to, value); }
int atomicOr(int *to, int bits); int set(int *to) { return atomicOr(to, 1); }
double mathematics(double x) { return pow(x, 2) + sqrt(x) + j0(x); }
void copy(char *to) { std::memcpy(to, "cudaMalloc", 4); } // cudaFree
struct Version { int major, minor; }; bool is_new(Version v) { return v.major > 6; }
struct Train { void arrive(); }; void travel(Train train) { train.arrive(); }
template <class T> struct Box { T item; }; Box<Box<Box<int>>> nested;
namespace cv { namespace cuda { int devices(); } } int devices = cv::cuda::devices();
int lanes(int warpSize, int threadIdx) { return threadIdx % 32 + warpSize; }
