// A library that the Bats helpers preload. cu2hip outlives the crash of a worker that parses, and
// only warns of it. This notes such a crash in the file that $CRASH_LOG names, which fails the
// test.
//
// A worker is a fork that starts no other program. Starting one resets the handlers, so the crash
// of a program that `cu2hip verify` runs is not noted.
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *log_path;

static void note_crash(int number) {
  static const char LINE[] = "a worker of cu2hip has crashed\n";
  const int log = open(log_path, O_WRONLY | O_CREAT | O_APPEND, 0644);
  if (log >= 0 && write(log, LINE, sizeof LINE - 1) >= 0) {
    close(log);
  }
  raise(number);
}

// The handler has a stack of its own, since the crash may be the end of the worker's.
static void watch_child(void) {
  static const int SIGNALS[] = {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE, SIGABRT};
  static char stack[1 << 16];
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  const struct sigaction action = {.sa_handler = note_crash,
                                   .sa_flags = (int)(SA_ONSTACK | SA_RESETHAND)};
  for (size_t i = 0; i < sizeof SIGNALS / sizeof *SIGNALS; i++) {
    sigaction(SIGNALS[i], &action, NULL);
  }
}

__attribute__((constructor)) static void start_watching(void) {
  const char *const program = program_invocation_short_name;
  log_path = getenv("CRASH_LOG");
  if (log_path && *log_path && (strcmp(program, "cu2hip") == 0 || strstr(program, "hipify-"))) {
    pthread_atfork(NULL, NULL, watch_child);
  }
}
