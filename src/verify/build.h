// Makes the commands that compile and link a program with hipcc or nvcc, and runs them.
#ifndef CU2HIP_VERIFY_BUILD_H
#define CU2HIP_VERIFY_BUILD_H

#include "verify/cache.h"
#include "verify/machine.h"
#include "verify/tree.h"

typedef enum {
  PRODUCT_OBJECT,        // to be linked
  PRODUCT_VERDICT,       // a whole object, which is not kept
  PRODUCT_DEVICE_VERDICT // the same for device code alone
} Product;

typedef struct {
  const Compiler *compiler;
  const Tree *tree;
  const Recipe *recipe;
  StringList architectures;
  Product product;
  const char *name;   // the program's
  const char *folder; // absolute; for objects
  const char *cache_folder;
  unsigned time_limit_seconds;
} Build;

typedef struct {
  bool succeeded;
  const char *missing_library; // the link failed for want of this one; else NULL
  Text messages;
} LinkResult;

// Compiles the recipe's unit of this number.
CompileResult build_compile(Arena *arena, const Build *build, size_t number);

// Links the objects of all units. Besides the recipe's libraries, it takes the one that belongs to
// each of `headers`.
LinkResult build_link(Arena *arena, const Build *build, const StringList *headers,
                      const char *executable);

#endif
