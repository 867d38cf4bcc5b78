#include "support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
  STREAM_COUNT = 3,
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
  for (; overrides && *overrides; overrides++) {
    array_push(arena, &merged, *overrides);
  }
  const size_t override_count = merged.count;
  for (char **pair = environ; *pair; pair++) {
    bool overridden = false;
    for (size_t i = 0; i < override_count; i++) {
      overridden |= strncmp(*pair, merged.items[i], strcspn(*pair, "=") + 1) == 0;
    }
    if (!overridden) {
      array_push(arena, &merged, *pair);
    }
  }
  array_push(arena, &merged, NULL);
  return (char *const *)merged.items;
}

// Leaves our ends of the child's three streams in `ours`. Returns an errno value.
static int start(Arena *arena, const ProcessRequest *request, struct pollfd *ours, pid_t *child) {
  int theirs[STREAM_COUNT] = {-1, -1, -1};
  int error = 0;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < STREAM_COUNT && !error; stream++) {
    int ends[2];
    // Input is a socket, which can be written without the risk of SIGPIPE.
    if (stream == STDIN_FILENO ? socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends)
                               : pipe2(ends, O_CLOEXEC)) {
      error = errno;
    } else {
      ours[stream].fd = ends[0];
      theirs[stream] = ends[1];
      posix_spawn_file_actions_adddup2(&actions, ends[1], stream);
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

static void feed(struct pollfd *stream, Text *input) {
  const ssize_t sent =
      input->length ? send(stream->fd, input->data, input->length, MSG_NOSIGNAL | MSG_DONTWAIT) : 0;
  if (sent > 0) {
    *input = text_slice(*input, (size_t)sent, input->length);
  }
  if (input->length == 0 || (sent < 0 && errno != EAGAIN && errno != EINTR)) {
    close_stream(stream);
  }
}

static void drain(struct pollfd *stream, Buffer *into) {
  char chunk[CHUNK_SIZE];
  const ssize_t got = read(stream->fd, chunk, sizeof chunk);
  if (got > 0 && into->length < OUTPUT_LIMIT) {
    buffer_add(into, (Text){chunk, (size_t)got});
  } else if (got == 0 || (got < 0 && errno != EINTR)) {
    close_stream(stream);
  }
}

ProcessResult process_run(Arena *arena, const ProcessRequest *request) {
  struct pollfd streams[STREAM_COUNT] = {{-1, POLLOUT, 0}, {-1, POLLIN, 0}, {-1, POLLIN, 0}};
  Buffer output = {.arena = arena};
  Buffer errors = {.arena = arena};
  Text input = request->input;
  pid_t child = 0;
  ProcessResult result = {.start_error = start(arena, request, streams, &child),
                          .status = NOT_STARTED};
  const int64_t deadline = process_clock_ms() + (int64_t)request->time_limit_seconds * 1000;

  for (bool running = !result.start_error; running;) {
    const bool limited = request->time_limit_seconds > 0;
    if (limited && (all_expired || process_clock_ms() >= deadline)) {
      kill(-child, SIGKILL);
      result.timed_out = true;
    }
    const bool talking = streams[STDOUT_FILENO].fd >= 0 || streams[STDERR_FILENO].fd >= 0;
    if (!talking || result.timed_out) {
      int status = 0;
      const pid_t ended = waitpid(child, &status, limited && !result.timed_out ? WNOHANG : 0);
      if (ended == child) {
        result.status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
      }
      running = ended == 0 || (ended < 0 && errno == EINTR);
    }
    if (running && poll(streams, STREAM_COUNT, talking ? 100 : 1) > 0) {
      if (streams[STDIN_FILENO].revents) {
        feed(&streams[STDIN_FILENO], &input);
      }
      if (streams[STDOUT_FILENO].revents) {
        drain(&streams[STDOUT_FILENO], &output);
      }
      if (streams[STDERR_FILENO].revents) {
        drain(&streams[STDERR_FILENO], &errors);
      }
    }
  }
  for (int stream = 0; stream < STREAM_COUNT; stream++) {
    close_stream(&streams[stream]);
  }
  result.output = buffer_text(&output);
  result.errors = buffer_text(&errors);
  return result;
}
