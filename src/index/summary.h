// Reads from a file's tokens what the rest of the project needs to know about it.
#ifndef CU2HIP_INDEX_SUMMARY_H
#define CU2HIP_INDEX_SUMMARY_H

#include "project/options.h"
#include "project/summary.h"

// What it returns lives in `arena`, and borrows nothing from the source.
Summary summary_make(Arena *arena, Arena *scratch, const Source *source, const Mappings *mappings,
                     const Options *options, bool is_cuda_unit);

#endif
