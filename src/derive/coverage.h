// docs/coverage.md: how much of each library is translated, by CUDA release and ROCm release.
#ifndef CU2HIP_DERIVE_COVERAGE_H
#define CU2HIP_DERIVE_COVERAGE_H

#include "derive/recipe.h"

Text coverage_page(Arena *arena, const Mappings *mappings, const Cookbook *cookbook);

#endif
