// What libclang knows about a name in the source, keyed by file and offset.
#ifndef CU2HIP_SEMA_FACTS_H
#define CU2HIP_SEMA_FACTS_H

#include "project/file.h"

typedef enum {
  OWNER_UNKNOWN,  // no parse reached it, or what it names is invalid
  OWNER_USER,     // declared in the project, or in a library that is not CUDA's
  OWNER_CUDA,     // declared by the toolkit
  OWNER_CONFLICT, // expansions of a macro, instances of a template or units disagree
} Owner;

// Strings are "" where they do not apply, are not known, or differ between expansions.
typedef struct {
  Owner owner;
  const char *scope;    // the struct or namespace that declares it: "cudaDeviceProp"
  const char *type;     // its canonical type: "unsigned long long"
  const char *typedefs; // the typedefs that lead there, space-separated: "Handle CUdeviceptr"
} Fact;

// A name that a rule has asked about, and the answer once there is one.
typedef struct {
  uint32_t offset;
  const MappingEntry *entry; // may be NULL
  Fact fact;
} Question;

// One file's, in the order of their offsets once they are answered.
typedef struct {
  ARRAY(Question) items;
  bool answered;
} Questions;

#endif
