// Finds programs in folders, and how each one's own build compiles it.
#ifndef CU2HIP_VERIFY_RECIPE_H
#define CU2HIP_VERIFY_RECIPE_H

#include "verify/unit.h"

typedef struct {
  const char *folder;           // absolute
  const StringList *sources;    // globs; where there are some, no build file is read
  const StringList *flags;      // added to each unit's
  const char *compile_database; // NULL: the folder's own, if it has one
  const char *skipped_folder;   // absolute; our own output
} RecipeRequest;

typedef struct {
  UnitList units;
  StringList libraries; // without -l
  StringList library_folders;
} Recipe;

// Appends `folder` if it is a program, and else the programs below it, in sorted order.
void recipe_find_programs(Arena *arena, const char *folder, const char *skipped_folder,
                          StringList *programs);

// From the first there is of: the listed sources, a compile database, a Makefile's dry run, and
// every source in the folder. Returns NULL, or why there is nothing to build.
const char *recipe_read(Arena *arena, const RecipeRequest *request, Recipe *recipe);

#endif
