// The include graph says which project file an #include means, and which files see one another.
#ifndef CU2HIP_PROJECT_GRAPH_H
#define CU2HIP_PROJECT_GRAPH_H

#include "project/project.h"

// Neither clang nor GCC nests includes deeper than this, so files that are further apart share no
// unit. The three lists below stop there, which keeps a long chain from taking quadratic time.
enum { GRAPH_DEEPEST_INCLUDE = 200 };

// Sets the target of each of the file's includes. Files outside the named paths that they reach
// are added to the project, and data files that they reach become headers.
void graph_resolve_includes(Project *project, ProjectFile *file, Arena *scratch);

// Derives what follows from the whole graph: is_nested, is_conditional, and the headers that are
// brought.
void graph_finish(Project *project);

// The file and all that it includes, directly or not.
FileList graph_included(Arena *arena, const Project *project, ProjectFile *file);
// The file and all that include it, the nearest first.
FileList graph_including(Arena *arena, const Project *project, ProjectFile *file);
// Every file that shares a translation unit with this one.
FileList graph_related(Arena *arena, const Project *project, ProjectFile *file);
// The same files, found from the includers alone, so that the limit on depth cuts off the same ones
// for all headers with those includers.
FileList graph_of_includers(Arena *arena, const Project *project, ProjectFile *file);

#endif
