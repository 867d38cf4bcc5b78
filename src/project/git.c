#include "project/git.h"

#include "support/path.h"
#include "support/process.h"

#include <unistd.h>

const char *git_top(Arena *arena, const char *folder) {
  while (access(path_join(arena, folder, ".git"), F_OK) != 0) {
    if (text_among(text_of(folder), "/ .")) {
      return NULL;
    }
    folder = path_folder(arena, folder);
  }
  return folder;
}

// Sets each path that `git ls-files` lists to `value`. False if git did not answer.
static bool list_files(Arena *arena, const char *folder, const char *flags, Map *into,
                       void *value) {
  StringList arguments = {0};
  // A repository's fsmonitor setting names a program, which looking at a tree must not start.
  Text words = text_of(string_format(arena, "git -c core.fsmonitor=false ls-files -z %s", flags));
  for (Text word; text_split(&words, ' ', &word);) {
    array_push(arena, &arguments, text_copy(arena, word));
  }
  array_push(arena, &arguments, NULL);
  ProcessResult result =
      process_run(arena, &(ProcessRequest){.arguments = arguments.items, .folder = folder});
  for (Text path; result.status == 0 && text_split(&result.output, '\0', &path);) {
    path.length -= text_ends_with(path, "/");
    *map_slot(arena, into, path) = value;
  }
  return result.status == 0;
}

Map git_ignored(Arena *arena, const char *folder) {
  Map ignored = {0};
  if (git_top(arena, folder)) {
    list_files(arena, folder, "--others --ignored --exclude-standard --directory", &ignored, arena);
  }
  // Who names an ignored folder wants what is in it.
  return map_get(&ignored, text_of(".")) ? (Map){0} : ignored;
}

Map git_restorable(Arena *arena, const char *folder) {
  Map clean = {0};
  const bool known = git_top(arena, folder) &&
                     list_files(arena, folder, "--cached", &clean, arena) &&
                     list_files(arena, folder, "--modified", &clean, NULL);
  return known ? clean : (Map){0};
}
