// A row of the mapping tables says what one CUDA name becomes, and under which conditions.
// docs/mappings.md describes each column.
#ifndef CU2HIP_MAPPING_ROW_H
#define CU2HIP_MAPPING_ROW_H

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

// As the tables spell them.
const char *mapping_kind_name(MappingKind kind);
const char *mapping_fidelity_name(Fidelity fidelity);

#endif
