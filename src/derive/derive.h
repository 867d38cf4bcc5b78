// Writes a library's table from what each ROCm release makes of its names.
#ifndef CU2HIP_DERIVE_DERIVE_H
#define CU2HIP_DERIVE_DERIVE_H

#include "derive/inventory.h"

// `arrivals` has, by HIP function, the Version that its symbol in the runtime library is tagged
// with: the only evidence there is of the releases between those whose headers are checked.
Text derive_table(Arena *arena, const Inventory *inventory, const Recipe *recipe,
                  const ReleaseList *rocm, const Map *arrivals);

#endif
