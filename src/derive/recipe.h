// The inputs of a derivation that people write: mappings/derive/releases.txt, which says what to
// scan, and a .rules file for each library. docs/mappings.md lists the directives.
#ifndef CU2HIP_DERIVE_RECIPE_H
#define CU2HIP_DERIVE_RECIPE_H

#include "derive/scan.h"
#include "mapping/mapping.h"

#include <regex.h>

// A directive that applies to the names which a regular expression matches whole.
typedef struct {
  regex_t expression;
  const char *text; // the rest of the line
} Pattern;

typedef ARRAY(Pattern) PatternList;

typedef struct {
  const char *name;
  const char *description;  // the cells of the table's library line
  const char *prefers_over; // for a roc library: the one whose names it maps a second time
  bool unversioned;         // released apart from the toolkit
  bool strict;              // a function whose signature differs is left as it is
  bool sparse;              // names that need no change get no row
  PatternList owns;
  PatternList kernels;
  PatternList ignores;
  PatternList headers;
  PatternList renames;
  PatternList nones;
  PatternList differs;
  PatternList notes;
  PatternList advice;
  PatternList suffixes;
  PatternList forms;
  PatternList results; // from here to `pointers`, for the prelude
  PatternList enums;
  PatternList borrows;
  PatternList loose;
  PatternList both_sides;
  PatternList only;
  PatternList pointers;
  Map exceptions; // by CUDA name, the space-separated HIP names to try
  ARRAY(MappingRow) legacy;
} Recipe;

typedef struct {
  Version version;
  bool is_checked; // its headers are to be had
} KnownRelease;

typedef ARRAY(KnownRelease) KnownReleases;

typedef struct {
  KnownReleases cuda;
  KnownReleases rocm;
  ARRAY(ScanUnit) units;
  Recipe common; // its `ignore` and `advice` hold for every library
  ARRAY(Recipe) recipes;
} Cookbook;

Cookbook recipe_read_all(Arena *arena, const char *folder);
void recipe_free_all(Cookbook *cookbook);

// The text of the first pattern that matches, with \1 to \9 filled in; NULL if none does.
const char *recipe_lookup(Arena *arena, const PatternList *patterns, const char *name);
// As recipe_lookup, for one pattern.
const char *recipe_apply(Arena *arena, const Pattern *pattern, const char *name);

#endif
