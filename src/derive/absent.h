// Writes the compat headers that declare the enumerations, constants and handles that ROCm lacks,
// so that code which only mentions one still builds. rules/names/absent_names.c uses them.
#ifndef CU2HIP_DERIVE_ABSENT_H
#define CU2HIP_DERIVE_ABSENT_H

#include "derive/inventory.h"

// The header for one library, or no text if it has no such name. `rocm` is the newest release.
Text absent_header(Arena *arena, const Mappings *mappings, const Inventory *inventory,
                   const Recipe *recipe, Version rocm);

#endif
