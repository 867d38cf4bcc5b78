// No unit includes this.
typedef int2 Spot;
__device__ inline Spot corner(int x) { return {x}; }
