// Starts the git program and reads its lists. It never lets git write to the repository.
#include "project/git.h"

#include "command/words.h"
#include "support/path.h"
#include "support/process.h"

#include <unistd.h>

GitAnswer git_run(Arena *arena, const char *folder, const StringList *arguments) {
  StringList command = {0};
  // A repository's fsmonitor setting names a program, which looking at a tree must not start.
  words_add(arena, &command, "git", "--no-optional-locks", "-c", "core.fsmonitor=false");
  words_append(arena, &command, arguments);
  array_push(arena, &command, NULL);
  // A hook gets these for its own repository. In another folder they would mislead git.
  static const char *const UNSET[] = {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", NULL};
  ProcessResult result = process_run(arena, &(ProcessRequest){.arguments = command.items,
                                                              .environment = folder ? UNSET : NULL,
                                                              .folder = folder});
  if (result.start_error) {
    return (GitAnswer){text_of(""),
                       string_format(arena, "cannot start git: %s", strerror(result.start_error))};
  }
  Text complaint = text_of("git failed");
  text_split(&result.errors, '\n', &complaint);
  return (GitAnswer){result.output, result.status == 0 ? NULL : text_copy(arena, complaint)};
}

GitAnswer git_ask_all(Arena *arena, const char *folder, const char *const *until_null) {
  StringList arguments = {0};
  words_add_all(arena, &arguments, until_null);
  return git_run(arena, folder, &arguments);
}

const char *git_top(Arena *arena, const char *folder) {
  while (access(path_join(arena, folder, ".git"), F_OK) != 0) {
    if (text_among(text_of(folder), "/ .")) {
      return NULL;
    }
    folder = path_folder(arena, folder);
  }
  return folder;
}

const char *git_add_ignored(Arena *arena, const char *folder, Map *ignored) {
  if (!git_top(arena, folder)) {
    return NULL;
  }
  GitAnswer answer = git_ask(arena, folder, "ls-files", "-z", "--others", "--ignored",
                             "--exclude-standard", "--directory");
  if (answer.problem) {
    // git refuses this question deep inside an ignored folder. Who names one wants what is in it.
    return git_ask(arena, folder, "check-ignore", "-q", ".").problem ? answer.problem : NULL;
  }
  for (Text path; text_split(&answer.output, '\0', &path) && !text_is(path, "./");) {
    *map_slot(arena, ignored, text_of(path_join(arena, folder, path.data))) = ignored;
  }
  return NULL;
}

Map git_restorable(Arena *arena, const char *folder) {
  Map clean = {0};
  if (!git_top(arena, folder)) {
    return clean;
  }
  // Each file has a line "H path", and a modified one also has "C path". Any other letter marks a
  // file that git does not compare with the disk, such as one that is set to skip-worktree.
  GitAnswer answer = git_ask(arena, folder, "ls-files", "-z", "-v", "--cached", "--modified");
  for (Text line, tag; !answer.problem && text_split(&answer.output, '\0', &line) &&
                       text_split(&line, ' ', &tag);) {
    *map_slot(arena, &clean, line) = text_is(tag, "H") ? arena : NULL;
  }
  return clean;
}
