#include "check/staged.h"

#include "support/file.h"
#include "support/path.h"
#include "support/process.h"

#include <errno.h>

static ProcessResult run_git(Arena *arena, const char *const *arguments) {
  // Without optional locks git does not refresh its index, so that checking writes nothing.
  static const char *const ENVIRONMENT[] = {"GIT_OPTIONAL_LOCKS=0", "GIT_LITERAL_PATHSPECS=1",
                                            NULL};
  return process_run(arena, &(ProcessRequest){.arguments = arguments, .environment = ENVIRONMENT});
}

static const char *problem_of(Arena *arena, const ProcessResult *result) {
  if (result->start_error) {
    return string_format(arena, "--staged needs git: %s", strerror(result->start_error));
  }
  if (result->status == 0) {
    return NULL;
  }
  Text errors = result->errors;
  Text line = text_of("git failed");
  text_split(&errors, '\n', &line);
  return string_format(arena, "--staged cannot read git's index: %.*s", TEXT_ARGS(line));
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
  const ProcessResult result =
      run_git(arena, (const char *const[]){"git", "diff", "--cached", "--raw", "-z", "--no-renames",
                                           "--no-relative", "--diff-filter=AMT", NULL});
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
  static const char *const START[] = {"git",         "ls-files",        "--stage", "-z",
                                      "--full-name", "--error-unmatch", "--"};
  const char **const arguments = arena_new(arena, const char *, countof(START) + within->count + 1);
  memcpy(arguments, START, sizeof START);
  memcpy(arguments + countof(START), within->items, within->count * sizeof *arguments);
  const ProcessResult result = run_git(arena, arguments);
  Text rest = result.output;
  for (Text entry, head; text_split(&rest, '\0', &entry) && text_split(&entry, '\t', &head);) {
    if (text_ends_with(head, " 0")) {
      add_path(arena, staged, current, head.data, entry);
    }
  }
  return problem_of(arena, &result);
}

static const char *find_differing(Arena *arena, Staged *staged) {
  const ProcessResult result =
      run_git(arena, (const char *const[]){"git", "diff-files", "--name-only", "-z",
                                           "--ignore-submodules", "--no-relative", NULL});
  Text rest = result.output;
  for (Text name; text_split(&rest, '\0', &name);) {
    *map_slot(arena, &staged->differing, text_of(path_join(arena, staged->top, name.data))) =
        staged;
  }
  return problem_of(arena, &result);
}

const char *staged_open(Arena *arena, const StringList *within, Staged *staged) {
  const ProcessResult top =
      run_git(arena, (const char *const[]){"git", "rev-parse", "--show-toplevel", NULL});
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
  const ProcessResult result =
      run_git(arena, (const char *const[]){"git", "cat-file", "blob", object, NULL});
  *content = result.output;
  if (result.status != 0) {
    return ENOENT;
  }
  return content->length > LARGEST_SOURCE ? EFBIG : 0;
}
