// Runs another program from an argument vector, never through a shell. Safe from any thread.
#ifndef CU2HIP_SUPPORT_PROCESS_H
#define CU2HIP_SUPPORT_PROCESS_H

#include "support/text.h"

typedef struct {
  const char *const *arguments;   // NULL-terminated; the first is looked up in PATH
  const char *const *environment; // NULL-terminated: NAME=VALUE sets a variable, NAME unsets it
  const char *folder;             // NULL: the current one
  const char *input;              // the file that is its standard input; NULL: an empty one
  unsigned time_limit_seconds;    // 0: none. At the limit its whole process group is killed.
  size_t output_limit;            // in bytes, for each of its two streams; 0: 1 GiB
} ProcessRequest;

typedef struct {
  int start_error; // the errno value where it could not be started
  int status;      // the exit status, 128 plus the signal that ended it, or 127 if never started
  int signal;      // that ended it; 0 if it exited, with whatever status
  bool timed_out;
  bool overflowed; // its standard output passed the limit, so it was killed
  Text output;     // both are NUL-terminated, and cut at the limit
  Text errors;
} ProcessResult;

ProcessResult process_run(Arena *arena, const ProcessRequest *request);

// From now on every time limit counts as reached. A program with a limit is in a process group of
// its own, which Ctrl-C does not reach, so a signal handler calls this.
void process_expire_all(void);

// Milliseconds on a clock that only goes forward.
int64_t process_clock_ms(void);

#endif
