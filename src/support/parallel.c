// The threads take the next item from one shared counter, so a slow item holds up no other.
#include "support/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
  atomic_size_t next_item;
  size_t count;
  unsigned jobs;
  ParallelWork *work;
  void *context;
} Queue;

typedef struct {
  Queue *queue;
  unsigned number;
} Worker;

// Each worker starts the next one, so no list of threads is needed. Where a thread cannot be
// had, those that run take its share.
static void *run_worker(void *argument) {
  const Worker *const self = argument;
  Queue *const queue = self->queue;
  Worker next = {queue, self->number + 1};
  pthread_t thread;
  const bool started = next.number < queue->jobs && next.number < queue->count &&
                       pthread_create(&thread, NULL, run_worker, &next) == 0;
  for (size_t item = queue->next_item++; item < queue->count; item = queue->next_item++) {
    queue->work(queue->context, item, self->number);
  }
  if (started) {
    pthread_join(thread, NULL);
  }
  return NULL;
}

void parallel_for(size_t count, unsigned jobs, ParallelWork *work, void *context) {
  Queue queue = {.count = count, .jobs = jobs, .work = work, .context = context};
  run_worker(&(Worker){&queue, 0});
}

unsigned parallel_core_count(void) {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (unsigned)CPU_COUNT(&cores) : 1;
}
