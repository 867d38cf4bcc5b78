// Spreads independent items of work over threads.
#ifndef CU2HIP_SUPPORT_PARALLEL_H
#define CU2HIP_SUPPORT_PARALLEL_H

#include <stddef.h>

// `worker` is below the number of jobs, and no two running calls share it.
typedef void ParallelWork(void *context, size_t item, unsigned worker);

// Calls `work` once for each item below `count`, on up to `jobs` threads, and waits for all.
void parallel_for(size_t count, unsigned jobs, ParallelWork *work, void *context);

// The cores that this process may use.
unsigned parallel_core_count(void);

#endif
