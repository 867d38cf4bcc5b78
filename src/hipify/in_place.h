// -inplace translates the file as it is now, where hipify-perl goes back to FILE.prehip and so
// drops what was edited since.
#ifndef CU2HIP_HIPIFY_IN_PLACE_H
#define CU2HIP_HIPIFY_IN_PLACE_H

#include "project/file.h"

// Replaces the file's content with `translated`. With `back_up`, what it held goes to FILE.prehip,
// or to FILE.prehip.N where that holds something else. Returns NULL, or what went wrong.
const char *hipify_write_in_place(Arena *arena, const ProjectFile *file, Text translated,
                                  bool back_up);

#endif
