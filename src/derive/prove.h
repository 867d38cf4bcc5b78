// Checks the tables as the binary has them, adapters included, against headers.
// Each function returns how many things it checked, and adds a line to `faults` for each bad one.
#ifndef CU2HIP_DERIVE_PROVE_H
#define CU2HIP_DERIVE_PROVE_H

#include "derive/inventory.h"

// Every name and header that a row claims for the release is in it, or in a compat header.
size_t prove_declarations(Arena *arena, const Mappings *mappings, const Release *rocm,
                          StringList *faults);

// Every form of call that is renamed with no adapter and no note fits the HIP function.
size_t prove_signatures(Arena *arena, const Mappings *mappings, const Inventory *inventory,
                        const Release *rocm, StringList *faults);

#endif
