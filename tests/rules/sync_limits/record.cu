struct __align__(16) Slot {
  long long key, value;
};
__device__ Slot take(Slot *slot) { return atomicExch(slot, Slot{}); }
