// Runs jobs in forked processes, each job under a time limit, and collects the bytes that they
// give. A process takes one job after another, and is replaced when a job makes it crash or hang.
#ifndef CU2HIP_SEMA_WORKERS_H
#define CU2HIP_SEMA_WORKERS_H

#include "support/text.h"

typedef struct {
  Text output; // no data: the job did not end, or did not start
  bool timed_out;
  int start_error; // an errno value
} WorkerResult;

typedef struct {
  size_t count;
  unsigned jobs;
  unsigned time_limit_seconds;
  Text (*work)(void *context, Arena *arena, size_t item); // called in a worker
  // Called in this process, once for each item. The output lasts until it returns.
  void (*take)(void *context, size_t item, WorkerResult result);
  void *context;
} WorkerPlan;

// No other thread may be running.
void workers_run(const WorkerPlan *plan);

#endif
