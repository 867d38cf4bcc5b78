// Tells which rows have been run, and not only compiled: those whose name is in a conformance
// program that has run under the real HIP runtime. scripts/run-names makes the list.
#ifndef CU2HIP_MAPPING_RUN_NAMES_H
#define CU2HIP_MAPPING_RUN_NAMES_H

#include "mapping/row.h"

// The release of ROCm under whose runtime the programs ran.
#define RUN_ROCM VERSION(7, 2)

// Whether the row is of a kind that the list can hold: a function or a constant of the runtime or
// the driver API.
bool run_names_cover(const MappingRow *row);
bool run_names_have(const char *name);

#endif
