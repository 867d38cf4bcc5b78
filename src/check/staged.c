// Most staged files are the same on the disk, and are read from there. git is asked for the content
// of the others only.
#include "check/staged.h"

#include "command/words.h"
#include "project/git.h"
#include "support/file.h"
#include "support/path.h"

#include <errno.h>

static const char *problem_of(Arena *arena, const GitAnswer *answer) {
  return answer->problem
             ? string_format(arena, "--staged cannot read git's index: %s", answer->problem)
             : NULL;
}

static void add_path(Arena *arena, Staged *staged, const char *current, const char *mode,
                     Text name) {
  if (text_starts_with(text_of(mode), "100")) { // neither a link nor a submodule
    const char *const absolute = path_join(arena, staged->top, name.data);
    array_push(arena, &staged->paths, path_relative(arena, absolute, current));
  }
}

// Each is ":OLD-MODE NEW-MODE ...", then the path.
static const char *list_changed(Arena *arena, Staged *staged, const char *current) {
  const GitAnswer result = git_ask(arena, NULL, "diff", "--cached", "--raw", "-z", "--no-renames",
                                   "--no-relative", "--diff-filter=AMT");
  Text rest = result.output;
  for (Text head, name; text_split(&rest, '\0', &head) && text_split(&rest, '\0', &name);) {
    const char *const space = strchr(head.data, ' ');
    add_path(arena, staged, current, space ? space + 1 : "", name);
  }
  return problem_of(arena, &result);
}

// Each is "MODE OBJECT STAGE", a tab and the path.
static const char *list_within(Arena *arena, Staged *staged, const char *current,
                               const StringList *within) {
  StringList arguments = {0};
  words_add(arena, &arguments, "--literal-pathspecs", "ls-files", "--stage", "-z", "--full-name",
            "--error-unmatch", "--");
  words_append(arena, &arguments, within);
  const GitAnswer result = git_run(arena, NULL, &arguments);
  Text rest = result.output;
  for (Text entry, head; text_split(&rest, '\0', &entry) && text_split(&entry, '\t', &head);) {
    if (text_ends_with(head, " 0")) {
      add_path(arena, staged, current, head.data, entry);
    }
  }
  return problem_of(arena, &result);
}

static const char *find_differing(Arena *arena, Staged *staged) {
  const GitAnswer result = git_ask(arena, NULL, "diff-files", "--name-only", "-z",
                                   "--ignore-submodules", "--no-relative");
  Text rest = result.output;
  for (Text name; text_split(&rest, '\0', &name);) {
    *map_slot(arena, &staged->differing, text_of(path_join(arena, staged->top, name.data))) =
        staged;
  }
  return problem_of(arena, &result);
}

const char *staged_open(Arena *arena, const StringList *within, Staged *staged) {
  const GitAnswer top = git_ask(arena, NULL, "rev-parse", "--show-toplevel");
  const char *problem = problem_of(arena, &top);
  if (problem) {
    return problem;
  }
  const size_t line_end = text_ends_with(top.output, "\n");
  *staged =
      (Staged){.top = text_copy(arena, (Text){top.output.data, top.output.length - line_end})};
  const char *const current = path_absolute(arena, ".");
  problem = within->count > 0 ? list_within(arena, staged, current, within)
                              : list_changed(arena, staged, current);
  return problem || staged->paths.count == 0 ? problem : find_differing(arena, staged);
}

int staged_read(void *context, Arena *arena, const char *absolute, Text *content) {
  const Staged *const staged = context;
  if (!map_get(&staged->differing, text_of(absolute))) {
    const int error = file_read(arena, absolute, LARGEST_SOURCE, content);
    // A sparse checkout lacks files that do not count as differing.
    if (error != ENOENT || !path_is_within(absolute, staged->top)) {
      return error;
    }
  }
  const char *const object =
      string_format(arena, ":0:%s", path_relative(arena, absolute, staged->top));
  const GitAnswer result = git_ask(arena, NULL, "cat-file", "blob", object);
  *content = result.output;
  if (result.problem) {
    return ENOENT;
  }
  return content->length > LARGEST_SOURCE ? EFBIG : 0;
}
