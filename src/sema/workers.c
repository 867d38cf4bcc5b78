// A worker reads an item's number from its socket, and answers with a length and that many bytes.
#include "sema/workers.h"

#include "support/file.h"

#include <errno.h>
#include <fcntl.h>
#include <malloc.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KEPT_BYTES = 32 << 20 };

typedef struct {
  pid_t process; // 0: there is none
  int socket;
  bool is_busy;
  size_t item;
} Worker;

static bool receive(int socket, void *bytes, size_t size) {
  for (size_t done = 0; done < size;) {
    const ssize_t got = read(socket, (char *)bytes + done, size - done);
    if (got == 0 || (got < 0 && errno != EINTR)) {
      return false;
    }
    done += got > 0 ? (size_t)got : 0;
  }
  return true;
}

_Noreturn static void serve(const WorkerPlan *plan, int socket) {
  // A crash is the parent's to report: it leaves no core file, and no stack dump on the terminal.
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
#ifndef __SANITIZE_ADDRESS__ // It has reserved far more already.
  // A macro can expand without end, and would take all memory before its time is up.
  const rlim_t most_bytes = (rlim_t)4 << 30;
  setrlimit(RLIMIT_DATA, &(struct rlimit){most_bytes, most_bytes});
#endif
  const int nowhere = open("/dev/null", O_WRONLY);
  if (nowhere >= 0) {
    dup2(nowhere, STDERR_FILENO);
  }
  signal(SIGALRM, SIG_DFL);
  // Memory that goes back to the system after each job would be faulted in again by the next.
  mallopt(M_MMAP_THRESHOLD, KEPT_BYTES);
  mallopt(M_TRIM_THRESHOLD, 4 * KEPT_BYTES);
  Arena *const arena = arena_create();
  for (size_t item; receive(socket, &item, sizeof item); arena_reset(arena)) {
    alarm(plan->time_limit_seconds);
    const Text output = plan->work(plan->context, arena, item);
    alarm(0);
    if (file_write_descriptor(socket, (Text){(const char *)&output.length, sizeof output.length}) ||
        file_write_descriptor(socket, output)) {
      break;
    }
  }
  _exit(0);
}

// Returns an errno value.
static int start(const WorkerPlan *plan, Worker *all, Worker *worker) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
    return errno;
  }
  const pid_t process = fork();
  if (process == 0) {
    // A worker ends when its socket is closed, so no other worker may hold that open.
    for (unsigned slot = 0; slot < plan->jobs; slot++) {
      if (all[slot].process) {
        close(all[slot].socket);
      }
    }
    close(ends[0]);
    serve(plan, ends[1]);
  }
  const int error = process < 0 ? errno : 0;
  close(ends[1]);
  if (error) {
    close(ends[0]);
  } else {
    *worker = (Worker){.process = process, .socket = ends[0]};
  }
  return error;
}

// True if its time had run out.
static bool stop(Worker *worker) {
  int status = 0;
  close(worker->socket);
  waitpid(worker->process, &status, 0);
  *worker = (Worker){0};
  return WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM;
}

static WorkerResult collect(Arena *arena, Worker *worker) {
  worker->is_busy = false;
  size_t length = 0;
  if (receive(worker->socket, &length, sizeof length)) {
    char *const bytes = arena_grow(arena, NULL, 0, length + 1);
    if (receive(worker->socket, bytes, length)) {
      return (WorkerResult){.output = {bytes, length}};
    }
  }
  return (WorkerResult){.timed_out = stop(worker)};
}

// False if no process could be started for it.
static bool hand_out(const WorkerPlan *plan, Worker *all, Worker *worker, size_t item) {
  const int error = worker->process ? 0 : start(plan, all, worker);
  if (error) {
    plan->take(plan->context, item, (WorkerResult){.start_error = error});
    return false;
  }
  worker->item = item;
  worker->is_busy = true;
  // If this fails the worker has gone, which shows when its answer is read.
  send(worker->socket, &item, sizeof item, MSG_NOSIGNAL);
  return true;
}

void workers_run(const WorkerPlan *plan) {
  Arena *const arena = arena_create();
  Arena *const scratch = arena_create();
  Worker *const workers = arena_new(arena, Worker, plan->jobs);
  struct pollfd *const streams = arena_new(arena, struct pollfd, plan->jobs);
  for (size_t started = 0, ended = 0; ended < plan->count;) {
    for (unsigned slot = 0; slot < plan->jobs; slot++) {
      if (!workers[slot].is_busy && started < plan->count) {
        ended += !hand_out(plan, workers, &workers[slot], started++);
      }
      streams[slot] = (struct pollfd){workers[slot].is_busy ? workers[slot].socket : -1, POLLIN, 0};
    }
    const bool has_answers = ended < started && poll(streams, plan->jobs, -1) > 0;
    for (unsigned slot = 0; has_answers && slot < plan->jobs; slot++) {
      if (streams[slot].revents) {
        const size_t item = workers[slot].item;
        plan->take(plan->context, item, collect(scratch, &workers[slot]));
        arena_reset(scratch);
        ended++;
      }
    }
  }
  for (unsigned slot = 0; slot < plan->jobs; slot++) {
    if (workers[slot].process) {
      stop(&workers[slot]);
    }
  }
  arena_destroy(scratch);
  arena_destroy(arena);
}
