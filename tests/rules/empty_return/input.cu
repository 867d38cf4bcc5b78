__device__ bool touches(float distance, int *hits) {
  if (distance > 1) {
    return;
  }
  ++*hits;
  return true;
}

// Stays: there is no result.
__global__ void count(float distance, int *hits) {
  if (!hits) {
    return;
  }
  touches(distance, hits);
}
