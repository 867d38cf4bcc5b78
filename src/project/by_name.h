// Few people repeat their build's -I flags, so an include that is on no known path is looked for
// among the project's files by its name. A search takes no longer for many files of one name.
#ifndef CU2HIP_PROJECT_BY_NAME_H
#define CU2HIP_PROJECT_BY_NAME_H

#include "project/project.h"

// Neither function ever gives `from`, or a file that cannot be included.

// Of the files whose path ends in `name`, the one that shares the most folders with `from`, and of
// those the one with the shortest path. NULL if there is none.
ProjectFile *by_name_nearest(Project *project, Arena *scratch, const ProjectFile *from,
                             const char *name);

// The file at this absolute path in any letter case, or NULL.
ProjectFile *by_name_any_case(Project *project, Arena *scratch, const ProjectFile *from,
                              const char *absolute);

#endif
