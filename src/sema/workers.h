// Runs jobs in forked processes, each under a time limit, and collects what they print.
#ifndef CU2HIP_SEMA_WORKERS_H
#define CU2HIP_SEMA_WORKERS_H

#include "support/text.h"

typedef struct {
  Text output;
  bool timed_out;
  int start_error; // an errno value
} WorkerResult;

typedef struct {
  size_t count;
  unsigned jobs;
  unsigned time_limit_seconds;
  Text (*work)(void *context, size_t item); // called in the child
  void *context;
  void (*progress)(const char *step, size_t done, size_t total); // may be NULL
} WorkerPlan;

// One result for each item, in their order.
const WorkerResult *workers_run(Arena *arena, const WorkerPlan *plan);

#endif
