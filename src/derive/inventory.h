// Every public CUDA name and header, with its library and the releases that have it.
#ifndef CU2HIP_DERIVE_INVENTORY_H
#define CU2HIP_DERIVE_INVENTORY_H

#include "derive/recipe.h"

// A set of CUDA releases: bit N is the Nth that was scanned.
typedef uint64_t ReleaseSet;

// One way to call a function.
typedef struct {
  const Symbol *symbol;
  const char *parameters;
  ReleaseSet releases;
} Form;

typedef struct {
  const char *name;
  MappingKind kind;
  const Recipe *recipe;
  const Symbol *symbol; // the newest declaration; NULL for a header or a legacy name
  ReleaseSet releases;  // empty for a legacy name
  ReleaseSet deprecated;
  ARRAY(Form) forms;
  const char *record; // of a member: the CUDA type that has it
} CudaName;

typedef struct {
  const Cookbook *cookbook;
  const ReleaseList *cuda;
  ARRAY(CudaName *) names; // sorted
  Map by_name;
  Map typedefs; // by the tag that they lead to, a list of CudaName
} Inventory;

typedef ARRAY(const CudaName *) CudaNameList;

Inventory inventory_take(Arena *arena, const Cookbook *cookbook, const ReleaseList *cuda);

// Fills the CUDA versions of a row.
void inventory_date(const Inventory *inventory, const CudaName *name, MappingRow *row);

#endif
