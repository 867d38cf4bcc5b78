// This starts the program with posix_spawn, and polls its two output streams until it ends or
// passes a limit.
#include "support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
  STREAM_COUNT = 2,
  CHUNK_SIZE = 64 << 10,
  OUTPUT_LIMIT = 1 << 30,
  NOT_STARTED = 127,
  SIGNALLED = 128
};

static atomic_bool all_expired;

void process_expire_all(void) {
  all_expired = true;
}

int64_t process_clock_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static char *const *environment_with(Arena *arena, const char *const *overrides) {
  StringList merged = {0};
  for (char **pair = environ; *pair; pair++) {
    const size_t length = strcspn(*pair, "=");
    bool overridden = false;
    for (const char *const *other = overrides; other && *other; other++) {
      overridden |= text_equal((Text){*pair, length}, (Text){*other, strcspn(*other, "=")});
    }
    if (!overridden) {
      array_push(arena, &merged, *pair);
    }
  }
  for (; overrides && *overrides; overrides++) {
    if (strchr(*overrides, '=')) {
      array_push(arena, &merged, *overrides);
    }
  }
  array_push(arena, &merged, NULL);
  return (char *const *)merged.items;
}

// Leaves our ends of the child's standard output and standard error in `ours`. Returns an errno
// value.
static int start(Arena *arena, const ProcessRequest *request, struct pollfd *ours, pid_t *child) {
  int theirs[STREAM_COUNT] = {-1, -1};
  int error = 0;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO,
                                   request->input ? request->input : "/dev/null", O_RDONLY, 0);
  for (int stream = 0; stream < STREAM_COUNT && !error; stream++) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
      error = errno;
    } else {
      ours[stream].fd = ends[0];
      theirs[stream] = ends[1];
      posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO + stream);
    }
  }
  if (request->folder) {
    posix_spawn_file_actions_addchdir_np(&actions, request->folder);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, request->time_limit_seconds ? POSIX_SPAWN_SETPGROUP : 0);
  if (!error) {
    error = posix_spawnp(child, request->arguments[0], &actions, &attributes,
                         (char *const *)request->arguments,
                         environment_with(arena, request->environment));
  }
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  for (int stream = 0; stream < STREAM_COUNT; stream++) {
    if (theirs[stream] >= 0) {
      close(theirs[stream]);
    }
  }
  return error;
}

static void close_stream(struct pollfd *stream) {
  if (stream->fd >= 0) {
    close(stream->fd);
    stream->fd = -1;
  }
}

// Returns whether something had to be dropped.
static bool drain(struct pollfd *stream, size_t limit, Buffer *into) {
  if (!stream->revents) {
    return false;
  }
  char chunk[CHUNK_SIZE];
  const ssize_t got = read(stream->fd, chunk, sizeof chunk);
  if (got == 0 || (got < 0 && errno != EINTR)) {
    close_stream(stream);
  }
  const size_t length = got > 0 ? (size_t)got : 0;
  const size_t room = limit - into->length;
  buffer_add(into, (Text){chunk, length < room ? length : room});
  return length > room;
}

ProcessResult process_run(Arena *arena, const ProcessRequest *request) {
  struct pollfd streams[STREAM_COUNT] = {{-1, POLLIN, 0}, {-1, POLLIN, 0}};
  Buffer output = {.arena = arena};
  Buffer errors = {.arena = arena};
  const size_t limit = request->output_limit ? request->output_limit : OUTPUT_LIMIT;
  pid_t child = 0;
  ProcessResult result = {.start_error = start(arena, request, streams, &child),
                          .status = NOT_STARTED};
  const int64_t deadline = process_clock_ms() + (int64_t)request->time_limit_seconds * 1000;

  for (bool running = !result.start_error; running;) {
    const bool limited = request->time_limit_seconds > 0;
    result.timed_out |= limited && (all_expired || process_clock_ms() >= deadline);
    const bool must_end = result.timed_out || result.overflowed;
    if (must_end) {
      kill(limited ? -child : child, SIGKILL);
    }
    const bool talking = streams[0].fd >= 0 || streams[1].fd >= 0;
    if (!talking || must_end) {
      int status = 0;
      const pid_t ended = waitpid(child, &status, limited && !must_end ? WNOHANG : 0);
      if (ended == child) {
        result.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
        result.status = result.signal ? SIGNALLED + result.signal : WEXITSTATUS(status);
      }
      running = ended == 0 || (ended < 0 && errno == EINTR);
    }
    if (running && poll(streams, STREAM_COUNT, talking ? 100 : 1) > 0) {
      result.overflowed |= drain(&streams[0], limit, &output);
      drain(&streams[1], limit, &errors);
    }
  }
  for (int stream = 0; stream < STREAM_COUNT; stream++) {
    close_stream(&streams[stream]);
  }
  result.output = buffer_text(&output);
  result.errors = buffer_text(&errors);
  return result;
}
