// What git knows about a folder. Outside a repository, or with no git, it knows nothing.
#ifndef CU2HIP_PROJECT_GIT_H
#define CU2HIP_PROJECT_GIT_H

#include "support/map.h"

// The keys are paths below the absolute `folder`.
Map git_ignored(Arena *arena, const char *folder);
// The files that git could give back as they are now.
Map git_restorable(Arena *arena, const char *folder);

// The top of the work tree that holds the absolute `folder`, or NULL.
const char *git_top(Arena *arena, const char *folder);

#endif
