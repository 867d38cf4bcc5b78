#include "sema/workers.h"

#include "support/file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHUNK_SIZE = 16 << 10 };

typedef struct {
  pid_t process;
  size_t item;
  Buffer output;
} Worker;

_Noreturn static void run_child(const WorkerPlan *plan, size_t item, int pipe_end) {
  // A crash is the parent's to report: it leaves no core file, and no stack dump on the terminal.
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  const int nowhere = open("/dev/null", O_WRONLY);
  if (nowhere >= 0) {
    dup2(nowhere, STDERR_FILENO);
  }
  signal(SIGALRM, SIG_DFL);
  alarm(plan->time_limit_seconds);
  _exit(file_write_descriptor(pipe_end, plan->work(plan->context, item)) != 0);
}

// Returns an errno value.
static int start(const WorkerPlan *plan, Worker *worker, struct pollfd *stream) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) {
    return errno;
  }
  worker->process = fork();
  if (worker->process == 0) {
    run_child(plan, worker->item, ends[1]);
  }
  const int error = worker->process < 0 ? errno : 0;
  close(ends[1]);
  if (error) {
    close(ends[0]);
  }
  *stream = (struct pollfd){error ? -1 : ends[0], POLLIN, 0};
  return error;
}

// True once the worker has ended.
static bool collect(Worker *worker, struct pollfd *stream, WorkerResult *results) {
  char chunk[CHUNK_SIZE];
  const ssize_t got = read(stream->fd, chunk, sizeof chunk);
  if (got > 0 || (got < 0 && errno == EINTR)) {
    buffer_add(&worker->output, (Text){chunk, got > 0 ? (size_t)got : 0});
    return false;
  }
  close(stream->fd);
  stream->fd = -1;
  int status = 0;
  waitpid(worker->process, &status, 0);
  results[worker->item] = (WorkerResult){buffer_text(&worker->output),
                                         WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM, 0};
  return true;
}

const WorkerResult *workers_run(Arena *arena, const WorkerPlan *plan) {
  WorkerResult *const results = arena_new(arena, WorkerResult, plan->count);
  Worker *const workers = arena_new(arena, Worker, plan->jobs);
  struct pollfd *const streams = arena_new(arena, struct pollfd, plan->jobs);
  for (unsigned slot = 0; slot < plan->jobs; slot++) {
    streams[slot].fd = -1;
  }
  for (size_t started = 0, ended = 0; ended < plan->count;) {
    for (unsigned slot = 0; slot < plan->jobs && started < plan->count; slot++) {
      if (streams[slot].fd < 0) {
        workers[slot] = (Worker){.item = started, .output = {.arena = arena}};
        results[started].start_error = start(plan, &workers[slot], &streams[slot]);
        ended += results[started++].start_error != 0;
      }
    }
    if (plan->progress) {
      plan->progress("parsing", ended, plan->count);
    }
    if (ended < started && poll(streams, plan->jobs, -1) > 0) {
      for (unsigned slot = 0; slot < plan->jobs; slot++) {
        ended += streams[slot].fd >= 0 && streams[slot].revents &&
                 collect(&workers[slot], &streams[slot], results);
      }
    }
  }
  return results;
}
