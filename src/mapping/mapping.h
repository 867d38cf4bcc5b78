// Lookup in the mapping tables, by name, CUDA version and ROCm version.
// docs/mappings.md describes the file format. Lookups are read-only and safe from any thread.
#ifndef CU2HIP_MAPPING_MAPPING_H
#define CU2HIP_MAPPING_MAPPING_H

#include "support/version.h"

// A row's header that starts with this is one of src/compat, written beside the output.
#define COMPAT_FOLDER "cu2hip_compat"

typedef enum {
  KIND_FUNCTION, // of the host API
  KIND_DEVICE,   // a function that kernels call
  KIND_TYPE,     // typedef, tag or template
  KIND_CONSTANT, // enumerator
  KIND_MACRO,
  KIND_VARIABLE,      // threadIdx, warpSize
  KIND_KEYWORD,       // __global__, __grid_constant__
  KIND_NAMESPACE,     // what it holds goes by its qualified name: thrust::cuda::par
  KIND_MEMBER,        // cudaDeviceProp::major. Only members that are not the same have a row.
  KIND_HEADER,        // as it is written in an #include
  KIND_HEADER_PREFIX, // every header whose path starts so: cutlass/
  KIND_PREFIX,        // every name that starts so and has no row: cupti
  KIND_GUARD,         // a macro that tells the compiler, the side or a version: __CUDA_ARCH__
  KIND_IMPLICIT,      // a standard name that nvcc declares unasked: assert
} MappingKind;

typedef enum {
  FIDELITY_SAME,
  FIDELITY_ADAPTER, // the same, through a compat header
  FIDELITY_DIFFERS, // translated; the note says how it behaves
  FIDELITY_NONE,    // left as it is; the note is the best advice
} Fidelity;

typedef struct {
  const char *name;     // the table's: "cublas"
  const char *title;    // "cuBLAS"
  const char *amd;      // the nearest AMD library: "hipBLAS"
  const char *link;     // without -l: "hipblas"
  const char *packages; // the ROCm packages to install
  // Of a roc library: the space-separated names that it has nothing for. Its handles and enums are
  // not the hip library's, so a project that spells one of these stays on that as a whole.
  const char *barred_by;
} MappingLibrary;

// The count for a call whose arguments an alias, a macro or a pack hides: `args=?`.
enum { ARGUMENTS_HIDDEN = 31 };

// Which uses a row is for. A zeroed one is for all.
typedef struct {
  uint32_t argument_counts; // bit N: calls with N arguments, or ARGUMENTS_HIDDEN
  bool warp_32;             // only with --warp=32
  bool warp_native;         // only with --warp=native
  bool roc;                 // only with --roc
  const char *uses;         // only where the project spells one of these space-separated names
} MappingCondition;

// Strings are never NULL here; an empty cell is "".
typedef struct {
  const char *name;
  // The replacement. For a header: space-separated headers, none to drop the line. One marked
  // "+" is included only where a name that it declares is used.
  const char *hip;
  const char *header; // what declares `hip`
  const char *note;
  const char *rule; // of the finding that the note goes into; "" for the fidelity's own
  const MappingLibrary *library;
  MappingCondition when;
  MappingKind kind;
  Fidelity fidelity;
  Version cuda_since;
  Version cuda_deprecated;
  Version cuda_removed;
  Version rocm_since;
  Version rocm_removed;
  bool cuda_since_or_earlier; // only known to be no later than that
  bool cuda_deprecated_or_earlier;
  bool cuda_removed_or_earlier;
  bool rocm_since_or_earlier;
  uint8_t layer; // 0: derived from headers; 1: hand-written; above: the user's files, in order
} MappingRow;

// All rows of one name.
typedef struct {
  Text name;
  const MappingRow *rows;
  size_t row_count;
} MappingEntry;

typedef struct {
  Version rocm;
  Version cuda;       // 0: any
  int argument_count; // -1: not a call, or not known
  bool warp_native;
  bool roc;
  bool (*uses)(const void *context, Text name); // NULL: no name is spelled
  const void *context;
} MappingQuery;

typedef struct {
  const MappingRow *row; // NULL: the name is not CUDA's in that CUDA version
  bool available;        // false: the row's fidelity is none, or it is for another ROCm

} MappingChoice;

typedef struct Mappings Mappings;

// The built-in tables with the user's `files` laid over them, in order. With no files this does no
// work. On a bad file it returns NULL, and `errors` gets a "file:line: cause" for each bad row.
const Mappings *mapping_open(Arena *arena, const StringList *files, StringList *errors);

// A name of any kind but the header and prefix ones, or NULL. Every identifier of every file
// comes through here, so a miss must be fast.
const MappingEntry *mapping_find(const Mappings *mappings, Text name);
// The header's own rows, else those of the longest header prefix, else NULL.
const MappingEntry *mapping_find_header(const Mappings *mappings, Text path);
// The longest prefix that `name` starts with, or NULL. A miss must be fast here too.
const MappingEntry *mapping_find_prefix(const Mappings *mappings, Text name);
// The member rows of every struct that has a member of this bare name ("major"), or NULL.
const MappingEntry *mapping_find_member(const Mappings *mappings, Text member);

// The row that fits: of those whose conditions and versions hold, the most specific of the top
// layer. Where none is for that ROCm, the one for the nearest. `entry` may be NULL.
MappingChoice mapping_choose(const MappingEntry *entry, const MappingQuery *query);

// Whether the row is chosen for that release only because a later one of its major version has it,
// and the releases between were not checked.
bool mapping_is_unproven(const MappingRow *row, Version rocm);

// Every entry once, headers and prefixes included, for listings.
size_t mapping_entry_count(const Mappings *mappings);
const MappingEntry *mapping_entry_at(const Mappings *mappings, size_t position);

// As the tables spell them.
const char *mapping_kind_name(MappingKind kind);
const char *mapping_fidelity_name(Fidelity fidelity);

#endif
