// Chooses the subcommand.
#include "cli/command.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>

int main(int argc, char **argv) {
  // A limit on file size then fails the one write, as a full disk does.
  signal(SIGXFSZ, SIG_IGN);
  const Command *command = COMMANDS[0];
  for (const Command *const *other = COMMANDS + 1; *other && argc > 1; other++) {
    command = string_is(argv[1], (*other)->name) ? *other : command;
  }
  const int skipped = command != COMMANDS[0];
  Arena *const arena = arena_create();
  int status = command->run(arena, argc - skipped, argv + skipped);
  arena_destroy(arena);
  if (fflush(stdout) != 0 || ferror(stdout)) {
    fprintf(stderr, "cu2hip: cannot write the standard output: %s\n", strerror(errno));
    status = EXIT_TROUBLE;
  }
  return status;
}
