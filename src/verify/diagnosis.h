// Reads a failed compiler's messages: where the first error is in the original program, what kind
// it is, and whether the translator had said so.
#ifndef CU2HIP_VERIFY_DIAGNOSIS_H
#define CU2HIP_VERIFY_DIAGNOSIS_H

#include "verify/tree.h"

typedef enum {
  WARNED_NEVER,     // the translation has no error finding at all
  WARNED_ELSEWHERE, // it has some, but none at this error
  WARNED_AT_CAUSE,
} Warned;

typedef struct {
  const char *message; // of the first error
  const char *cause;   // the same without its names and numbers, to group by
  const char *path;    // the nearest place in the original program; NULL if none is named
  unsigned line;
  Warned warned;
  const char *rule; // of the finding at the cause
  Text messages;    // all of them, with places in the original
} Diagnosis;

// The result is wholly in `arena`. Paths are shown from the current folder where they are below it.
Diagnosis diagnosis_read(Arena *arena, const Tree *tree, Text messages);

// The text with each quoted part as '...' and each number as N.
const char *diagnosis_cause(Arena *arena, const char *message);

#endif
