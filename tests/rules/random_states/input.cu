#include <curand_kernel.h>
#define DEVICE __device__
typedef curandState State;
__device__ curandState many[4];
static __device__ curandState one, *pointer;
__device__ State aliased[2];
DEVICE curandState marked;
__managed__ State managed;
struct Walker { State state; };
__device__ Walker walker;

// These stay.
__device__ curandState *states;
curandState on_host;
__device__ unsigned draw(curandState given) { curandState local = given; return curand(&local); }
