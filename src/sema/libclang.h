// libclang, which is loaded when the first unit must be parsed. A run that finds all its facts in
// the cache, or needs none, is over in less time than the loading takes.
#ifndef CU2HIP_SEMA_LIBCLANG_H
#define CU2HIP_SEMA_LIBCLANG_H

#include "support/text.h"

#include <clang-c/Index.h>

// clang-format off
#define EACH_LIBCLANG_FUNCTION(X) \
  X(createIndex) X(disposeIndex) X(parseTranslationUnit2) X(saveTranslationUnit) \
  X(disposeTranslationUnit) X(getTranslationUnitCursor) X(visitChildren) X(getInclusions) \
  X(getCursorLocation) X(getCursorExtent) X(getRangeStart) X(getRangeEnd) X(getSpellingLocation) \
  X(getFileLocation) X(getFileName) X(getCString) X(disposeString) \
  X(getCursorReferenced) X(getCanonicalCursor) X(getCursorDefinition) X(getCursorSemanticParent) \
  X(getCursorSpelling) X(getSpecializedCursorTemplate) X(getNumOverloadedDecls) \
  X(getOverloadedDecl) X(isInvalidDeclaration) X(isCursorDefinition) X(getCursorLinkage) \
  X(Cursor_getNumArguments) X(Cursor_getArgument) X(Cursor_getVarDeclInitializer) \
  X(Cursor_hasAttrs) X(Cursor_isFunctionInlined) X(Cursor_isBitField) X(Cursor_Evaluate) \
  X(EvalResult_getKind) X(EvalResult_getAsLongLong) X(EvalResult_dispose) \
  X(CXXConstructor_isCopyConstructor) X(CXXConstructor_isMoveConstructor) X(CXXMethod_isExplicit) \
  X(CXXMethod_isDefaulted) X(CXXMethod_isVirtual) X(getCXXAccessSpecifier) \
  X(getCursorBinaryOperatorKind) X(getCursorUnaryOperatorKind) \
  X(Cursor_getNumTemplateArguments) X(Cursor_getTemplateArgumentType) \
  X(getCursorType) X(getCanonicalType) X(getUnqualifiedType) X(getTypeSpelling) \
  X(getTypeDeclaration) X(getTypedefDeclUnderlyingType) X(getPointeeType) X(getArrayElementType) \
  X(getArraySize) X(getResultType) X(getNumArgTypes) X(getArgType) X(isConstQualifiedType) \
  X(isVolatileQualifiedType) X(isPODType) X(Type_getSizeOf) X(Type_visitFields) \
  X(getDiagnosticSetFromTU) X(getNumDiagnosticsInSet) X(getDiagnosticInSet) X(getChildDiagnostics) \
  X(getDiagnosticSeverity) X(getDiagnosticLocation) X(getDiagnosticSpelling)
// clang-format on

typedef struct {
#define LIBCLANG_FIELD(name) __typeof__(&clang_##name) name; // NOLINT(bugprone-macro-parentheses)
  EACH_LIBCLANG_FUNCTION(LIBCLANG_FIELD)
#undef LIBCLANG_FIELD
  const char *path;            // of the library's file
  const char *resource_folder; // of clang's own headers, such as stddef.h
  bool is_loaded;
} Libclang;

// These two return NULL, or what is wrong.

// Sets `path` and `resource_folder`, for the library that CU2HIP_LIBCLANG names or else the one
// that the build has found.
const char *libclang_find(Arena *arena, Libclang *clang);
// Sets the functions.
const char *libclang_load(Arena *arena, Libclang *clang);

// A copy of the string, which is disposed of.
const char *libclang_string(Arena *arena, const Libclang *clang, CXString string);

#endif
