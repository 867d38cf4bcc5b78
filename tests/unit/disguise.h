// Changes to a sample that leave its meaning as it is, and that can be taken out of its translation
// again. What is left must be the translation of the sample itself.
#ifndef CU2HIP_TESTS_DISGUISE_H
#define CU2HIP_TESTS_DISGUISE_H

#include "sample.h"

enum {
  DISGUISE_NAMES = 1,   // local variables and parameters get other names
  DISGUISE_ALIASES = 2, // they are declared through typedefs
  DISGUISE_PADDING = 4, // comments, blank lines and long runs of unrelated tokens
  DISGUISE_STRUCT = 8,  // an unrelated struct has members with the names that the file uses
  DISGUISE_ALL = 15,
};

typedef struct {
  Sample sample;
  StringList names; // what each new name stands for, by its number
  size_t changes;
} Disguise;

Disguise disguise_make(Arena *arena, const Sample *sample, unsigned kinds, unsigned seed);
// A file of the translation without the disguise, its comments and its layout.
Text disguise_strip(Arena *arena, Disguise *disguise, Text translated);

#endif
