// Chooses the subcommand.
#include "cli/command.h"
#include "support/path.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>

int main(int argc, char **argv) {
  // A limit on file size then fails the one write, as a full disk does.
  signal(SIGXFSZ, SIG_IGN);
  const Command *command = COMMANDS[0];
  const bool is_link =
      argc > 0 && text_among(text_of(path_name(argv[0])), "hipify-perl hipify-clang");
  const char *const name = is_link ? "hipify" : argc > 1 ? argv[1] : "";
  for (const Command *const *other = COMMANDS + 1; *other; other++) {
    command = string_is(name, (*other)->name) ? *other : command;
  }
  const int skipped = command != COMMANDS[0] && !is_link;
  Arena *const arena = arena_create();
  int status = command->run(arena, argc - skipped, argv + skipped);
  arena_destroy(arena);
  if (fflush(stdout) != 0 || ferror(stdout)) {
    fprintf(stderr, "cu2hip: cannot write the standard output: %s\n", strerror(errno));
    status = EXIT_TROUBLE;
  }
  return status;
}
