// These are not reported: each type may stand for the other, or the pointer is only handed on.
__device__ void take(int *);
__device__ float kept(unsigned *words, float *values, void *any, char *bytes) {
  take((int *)values);
  const float4 four = *(float4 *)values;
  return *(int *)words + ((char *)values)[1] + *(float *)any + *(float *)bytes + (float)*words + four.x;
}

// Only the first of these is.
__device__ float first(const unsigned *words, int i) { return ((const float *)words)[i]; }
__device__ float second(unsigned word) { return *(float *)&word; }
