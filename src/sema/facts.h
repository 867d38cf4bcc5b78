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
  bool may_be_unreached; // in a macro that may never be expanded, or a branch that was off
  bool scopes_differ;
  bool types_differ;
  Fact fact;
} Question;

// One file's, in the order of their offsets once they are answered.
typedef struct {
  ARRAY(Question) items;
  bool answered;
} Questions;

// Also drops repeated ones.
void questions_sort(Questions *questions);
// Of sorted questions; NULL if none is at this offset.
const Question *questions_find(const Questions *questions, uint32_t offset);
// Adds what one more expansion, instance or unit says.
void question_learn(Question *question, Fact fact);

#endif
