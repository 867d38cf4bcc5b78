// Each rule is defined in the file of its subject, and named here.
#include "rules/list.h"

// clang-format off
#define EACH_RULE(X) \
  /* rename */ \
  X(FLAWS) X(INCLUDES) X(NAMES) X(TAKEN_NAMES) X(NAMESPACES) X(MEMBERS) X(GUARDS) X(PASTES) \
  X(WARP_OVERLOADS) \
  /* rewrite: api */ \
  X(HANDLE_TAGS) X(HANDLES) X(ARGUMENTS) X(LABELS) X(MERGED_TYPES) X(MERGED_ARGUMENTS) \
  X(NUMBERING) X(LITERALS) X(RUNTIME_SOURCE) X(OWN_BINDING) X(CAVEATS) X(SYNC_LIMITS) \
  /* rewrite: warp */ \
  X(WARP_NATIVE) X(WARP_LOCKSTEP) X(WARP_ROLES) X(TORCH_WARPS) X(SPLIT_BARRIER) \
  /* rewrite: numeric */ \
  X(SHIFTS) X(STANDARD_CALLS) X(ATOMIC_TYPES) X(HALF_CONVERSIONS) X(HALF_PAIRS) X(ARGUMENT_ORDER) \
  /* rewrite: vectors */ \
  X(INDICES) X(DIMENSIONS) X(VECTOR_INIT) X(OWN_OVERLOADS) X(OWN_OPERATORS) \
  /* rewrite: spaces */ \
  X(HOST_CALLS) X(REDECLARATIONS) X(INSTANCES) X(SHARED_OBJECTS) X(DEVICE_LAUNCH) \
  /* rewrite: leniency */ \
  X(SIZED_AT_RUN_TIME) X(NARROWING) X(DEPENDENT_NAMES) X(POINTER_CASTS) X(CASE_SCOPES) \
  X(NULL_ORDER) X(MISSING_RETURN) X(TYPE_PUNNING) X(LOCAL_MEMORY) \
  /* rewrite: preprocessor and syntax */ \
  X(TARGETS) X(ARCH_TWINS) X(KEYWORDS) X(LAUNCH_BOUNDS) X(UNROLL) X(MISPLACED_MARKS) X(LAUNCHES) \
  /* move */ \
  X(PTX) X(MEMBER_ORDER) X(RANDOM_STATES) X(ALIGNAS) \
  /* filter */ \
  X(IGNORE)
// clang-format on

#define DECLARE(name) extern const Rule name##_RULE;
#define ADDRESS(name) &name##_RULE,
EACH_RULE(DECLARE)

const Rule *const RULES[] = {EACH_RULE(ADDRESS)};
const size_t RULE_COUNT = countof(RULES);
