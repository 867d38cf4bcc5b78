__device__ inline unsigned __lane_id() { return threadIdx.x % 32; }
__device__ inline unsigned below() { return ~(~0u << __lane_id()); }

// This stays.
struct Thread { unsigned __smid; };
__device__ unsigned where(Thread thread) { return thread.__smid; }
