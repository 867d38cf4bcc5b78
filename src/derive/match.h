// Finds what a CUDA name becomes in one ROCm release, from its library's rules.
#ifndef CU2HIP_DERIVE_MATCH_H
#define CU2HIP_DERIVE_MATCH_H

#include "derive/inventory.h"
#include "derive/signature.h"

#define SIGNATURE_RULE "signature-differs"

typedef struct {
  Arena *arena;
  const Inventory *inventory;
  const Recipe *roc; // while a roc library is derived: its rules, which go before the name's own
  Map types;         // what CUDA types become, by release and name
} Matcher;

typedef ARRAY(MappingRow) RowList;

// The rows that hold in that release, with no versions: a general one first, then those for
// certain numbers of arguments. Empty where the release has nothing of the kind.
RowList match_name(Matcher *matcher, const CudaName *name, const Release *rocm);

// The fields of what a member's struct becomes. NULL where the release lacks it or keeps it opaque.
const SymbolList *match_fields(Matcher *matcher, const CudaName *member, const Release *rocm);

#endif
