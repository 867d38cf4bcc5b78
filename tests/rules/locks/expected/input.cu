#include <hip/hip_runtime.h>
#include "cu2hip_compat/opaque.h"
__global__ void locks(int *lock) {
  const int place = threadIdx.x & 31;
  while (atomicCAS(lock, 0, 1) != 0);
  if (place == 0) { while (atomicExch(lock, 1)) {} }
  // One thread takes the lock, or the loop is no lock.
  if (threadIdx.x == 0) { while (atomicCAS(lock, 0, 1) != 0) {} }
  int seen;
  if (seen == 0) { do { seen = *lock; } while (atomicCAS(lock, seen, seen * 2) != seen); }
  if (seen == 1) { while (atomicExch(lock, 1)) {} }
}

__global__ void one_pass(int *lock, int *total) {
  bool done = false;
  while (cu2hip_opaque(!done)) {
    if (atomicCAS(lock, 0, 1) == 0) { ++*total; done = true; atomicExch(lock, 0); }
  }
  for (bool busy = true; cu2hip_opaque(busy);) {
    busy = atomicExch(&lock[1], 1);
    if (!busy) { ++*total; __threadfence(); lock[1] = 0; }
  }
  do {
    if (!atomicCAS(lock, 0, 1)) { ++*total; atomicExch(lock, 0); done = false; }
  } while (cu2hip_opaque(done));
  // The holder leaves the loop before it releases the lock.
  while (true) {
    if (atomicCAS(lock, 0, 1) == 0) { ++*total; atomicExch(lock, 0); break; }
  }
}

__global__ void no_contest(int *lock, int *keys, int *values, int key) {
  const int col = threadIdx.x, row = threadIdx.y;
  if (col == 0 && row == 0)
    while (atomicCAS(lock, 0, 1) != 0);
  for (int slot = key; ; slot++) {
    if (atomicCAS(&keys[slot], -1, key) == -1) { values[slot] = 0; break; }
  }
}
