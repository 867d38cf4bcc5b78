#include <hip/hip_runtime.h>
#include "cu2hip_compat/libcu.h"
#include "cu2hip_compat/libcu_barrier.h"
struct Train { __device__ void arrive(); };
__device__ void work(cuda::barrier<cuda::thread_scope_block> &barrier, bool producer, Train train) {
  if (producer) (void)barrier.arrive();
  barrier.arrive_and_drop();
  // These wait for nobody else.
  auto token = barrier.arrive();
  barrier.wait(std::move(token));
  barrier.wait(barrier.arrive());
  train.arrive();
}
