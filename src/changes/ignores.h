// `cu2hip: ignore[rule, ...]` in a comment drops findings on its line, or on the next line of code
// if it stands alone. One that drops nothing gets a note.
#ifndef CU2HIP_CHANGES_IGNORES_H
#define CU2HIP_CHANGES_IGNORES_H

#include "changes/changes.h"

// Both are slices of the source.
typedef struct {
  Text comment; // it may say something else
  Text covered; // its lines are those that the comment is for
} IgnoreComment;

typedef ARRAY(IgnoreComment) IgnoreComments;

// The whole lines that hold a slice of the source, up to 64 KiB on either side of it.
Text ignores_lines_around(Text source, Text part);

void ignores_apply(Arena *scratch, Changes *changes, const IgnoreComments *comments);
// As ignores_apply, for a build file, whose comments start with #.
void ignores_apply_to_script(Arena *scratch, Changes *changes);

#endif
