// libclang, loaded when the first question needs it: most runs have none, and loading it takes
// longer than translating a small project.
#ifndef CU2HIP_SEMA_LIBCLANG_H
#define CU2HIP_SEMA_LIBCLANG_H

#include "support/text.h"

#include <clang-c/Index.h>

// clang-format off
#define EACH_LIBCLANG_FUNCTION(X) \
  X(createIndex) X(parseTranslationUnit2) X(getTranslationUnitCursor) X(visitChildren) \
  X(getCursorLocation) X(getSpellingLocation) X(getExpansionLocation) X(getFile) X(getFileName) \
  X(getCursorReferenced) X(getCanonicalCursor) X(getCursorSemanticParent) X(getCursorSpelling) \
  X(getNumOverloadedDecls) X(getOverloadedDecl) X(isInvalidDeclaration) X(isDeclaration) \
  X(isReference) X(getCursorType) X(getCanonicalType) X(getTypeSpelling) X(getTypeDeclaration) \
  X(getTypedefDeclUnderlyingType) X(getPointeeType) \
  X(getNumDiagnostics) X(getDiagnostic) X(getDiagnosticSeverity) X(formatDiagnostic) \
  X(getCString) X(disposeString) X(Location_isInSystemHeader)
// clang-format on

typedef struct {
#define LIBCLANG_FIELD(name) __typeof__(&clang_##name) name; // NOLINT(bugprone-macro-parentheses)
  EACH_LIBCLANG_FUNCTION(LIBCLANG_FIELD)
#undef LIBCLANG_FIELD
  const char *resource_folder; // its own headers, which the toolkit's need; NULL if not installed
} Libclang;

// Takes the library that CU2HIP_LIBCLANG names, else the newest one installed. Returns NULL, or
// what is wrong.
const char *libclang_load(Arena *arena, Libclang *clang);

// A copy of the string, which is disposed of.
const char *libclang_string(Arena *arena, const Libclang *clang, CXString string);

#endif
