// Every question to git goes through here. Outside a repository nothing is asked, and the answers
// are empty.
#ifndef CU2HIP_PROJECT_GIT_H
#define CU2HIP_PROJECT_GIT_H

#include "support/map.h"

typedef struct {
  Text output;
  const char *problem; // NULL, or the first line of git's complaint
} GitAnswer;

// Runs git in `folder`, on the repository that holds it. With no folder it runs where cu2hip does,
// on the repository and the index that a hook's environment names.
GitAnswer git_run(Arena *arena, const char *folder, const StringList *arguments);
// git_ask(arena, folder, "ls-files", "-z") is git_run with these arguments.
#define git_ask(arena, folder, ...)                                                                \
  git_ask_all((arena), (folder), (const char *const[]){__VA_ARGS__, NULL})
GitAnswer git_ask_all(Arena *arena, const char *folder, const char *const *until_null);

// The top of the work tree that holds the absolute `folder`, or NULL.
const char *git_top(Arena *arena, const char *folder);

// Adds the absolute paths of what git ignores below `folder`, but not inside a submodule there.
// Returns NULL, or why git did not answer.
const char *git_add_ignored(Arena *arena, const char *folder, Map *ignored);

// The files that git could give back as they are now, by their paths below the absolute `folder`.
Map git_restorable(Arena *arena, const char *folder);

#endif
