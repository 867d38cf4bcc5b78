#include "cu2hip_compat/bare.h"
#include "cu2hip_compat/random.h"
#include <hiprand/hiprand_kernel.h>
#include <hip/hip_runtime.h>
#define DEVICE __device__
typedef hiprandState State;
__device__ cu2hip_unmade<hiprandState[4]> many;
static __device__ cu2hip_unmade<hiprandState> one; static __device__ hiprandState *pointer;
__device__ cu2hip_unmade<State[2]> aliased;
DEVICE cu2hip_unmade<hiprandState> marked;
__managed__ cu2hip_unmade<State> managed;
struct Walker { State state; };
__device__ Walker walker;

// These stay.
__device__ hiprandState *states;
hiprandState on_host;
__device__ unsigned draw(hiprandState given) { hiprandState local = given; return cu2hipRand(&local); }
