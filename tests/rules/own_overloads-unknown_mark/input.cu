#include <generated/platform.h>

inline DEVICE_ONLY float atomicSub(float *address, float value) { return atomicAdd(address, -value); }

// Stays: it is known to be a host function.
inline float atomicMax(float *address, float value) { return *address = value; }
