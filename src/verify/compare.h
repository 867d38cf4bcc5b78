// Decides whether a program printed what its CUDA original did.
#ifndef CU2HIP_VERIFY_COMPARE_H
#define CU2HIP_VERIFY_COMPARE_H

#include "support/text.h"

// A zeroed one compares exactly.
typedef struct {
  // Two numbers agree if they differ by no more than absolute + relative * |expected|. Two whole
  // numbers must still be equal, since they are counts and checksums.
  double relative;
  double absolute;
  StringList ignored; // extended regular expressions for lines that are left out on both sides
} Comparison;

// Each returns NULL, or what is wrong with the text.
const char *comparison_check_pattern(Arena *arena, const char *pattern);
const char *comparison_parse_tolerance(Arena *arena, const char *text, double *tolerance);

// NULL if the outputs agree, else the first difference.
const char *compare_outputs(Arena *arena, const Comparison *comparison, Text expected, Text actual);

#endif
