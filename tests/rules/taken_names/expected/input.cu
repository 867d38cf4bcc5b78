#include <hip/hip_runtime.h>
__device__ inline unsigned cu2hip_own_lane_id() { return threadIdx.x % 32; }
__device__ inline unsigned below() { return ~(~0u << cu2hip_own_lane_id()); }

// This stays.
struct Thread { unsigned __smid; };
__device__ unsigned where(Thread thread) { return thread.__smid; }
