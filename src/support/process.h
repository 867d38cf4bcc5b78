// Runs another program from an argument vector, never through a shell. Safe from any thread.
#ifndef CU2HIP_SUPPORT_PROCESS_H
#define CU2HIP_SUPPORT_PROCESS_H

#include "support/text.h"

typedef struct {
  const char *const *arguments;   // NULL-terminated; the first is looked up in PATH
  const char *const *environment; // NULL-terminated NAME=VALUE pairs laid over ours, or NULL
  const char *folder;             // NULL: the current one
  Text input;
  unsigned time_limit_seconds; // 0: none. At the limit its whole process group is killed.
} ProcessRequest;

typedef struct {
  int start_error; // the errno value where it could not be started
  int status;      // the exit status, 128 plus the signal that ended it, or 127 if never started
  bool timed_out;
  Text output; // both are NUL-terminated, and cut at 1 GiB
  Text errors;
} ProcessResult;

ProcessResult process_run(Arena *arena, const ProcessRequest *request);

// From now on every time limit counts as reached. A program with a limit is in a process group of
// its own, which Ctrl-C does not reach, so a signal handler calls this.
void process_expire_all(void);

// Milliseconds on a clock that only goes forward.
int64_t process_clock_ms(void);

#endif
