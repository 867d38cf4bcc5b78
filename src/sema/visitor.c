#include "sema/visitor.h"

#include "support/path.h"

#include <limits.h>

enum { LONGEST_TYPEDEF_CHAIN = 16 };

typedef struct {
  CXFile handle;
  const ProjectFile *file;
} OpenFile;

typedef struct {
  Buffer *out;
  const Unit *unit;
  const Libclang *clang;
  ARRAY(OpenFile) files;
  const char *toolkit; // real path
} Visitor;

static const ProjectFile *project_file(const Visitor *visitor, CXFile handle) {
  array_each (const OpenFile, open, &visitor->files) {
    if (open->handle == handle) {
      return open->file;
    }
  }
  return NULL;
}

// Keyed on the offset and never on the cursor's name, which the toolkit's macros change.
static const Question *question_at(const Visitor *visitor, CXCursor cursor,
                                   const ProjectFile **file) {
  CXFile handle = NULL;
  unsigned offset = 0;
  visitor->clang->getSpellingLocation(visitor->clang->getCursorLocation(cursor), &handle, NULL,
                                      NULL, &offset);
  *file = handle ? project_file(visitor, handle) : NULL;
  return *file ? questions_find(&visitor->unit->questions[(*file)->number], offset) : NULL;
}

static Owner owner_of(const Visitor *visitor, CXCursor declaration) {
  const Libclang *const clang = visitor->clang;
  Arena *const arena = visitor->out->arena;
  const bool is_macro = declaration.kind == CXCursor_MacroDefinition;
  if (!is_macro &&
      (!clang->isDeclaration(declaration.kind) || clang->isInvalidDeclaration(declaration))) {
    return OWNER_UNKNOWN;
  }
  // The first declaration decides, so a project that repeats a prototype does not own the name.
  CXFile handle = NULL;
  clang->getExpansionLocation(clang->getCursorLocation(clang->getCanonicalCursor(declaration)),
                              &handle, NULL, NULL, NULL);
  if (!handle || project_file(visitor, handle)) {
    return handle ? OWNER_USER : OWNER_UNKNOWN;
  }
  const char *const path = libclang_string(arena, clang, clang->getFileName(handle));
  char real[PATH_MAX];
  const bool is_toolkit =
      path_is_within(path, PRELUDE_FOLDER) || strstr(path, "__clang_cuda") ||
      (visitor->toolkit && (path_is_within(path, visitor->unit->toolkit) ||
                            (realpath(path, real) && path_is_within(real, visitor->toolkit)))) ||
      mapping_find_header(visitor->unit->project->mappings, text_of(path_name(path)));
  return is_toolkit ? OWNER_CUDA : OWNER_USER;
}

// A call that was not resolved still has an owner if all of its candidates have the same one.
static Owner owner_of_candidates(const Visitor *visitor, CXCursor candidates) {
  Owner shared = OWNER_UNKNOWN;
  for (unsigned i = 0; i < visitor->clang->getNumOverloadedDecls(candidates); i++) {
    const Owner owner = owner_of(visitor, visitor->clang->getOverloadedDecl(candidates, i));
    if (i > 0 && owner != shared) {
      return OWNER_UNKNOWN;
    }
    shared = owner;
  }
  return shared;
}

static void add_typedefs(const Visitor *visitor, CXType type) {
  const Libclang *const clang = visitor->clang;
  type = type.kind == CXType_LValueReference || type.kind == CXType_RValueReference
             ? clang->getPointeeType(type)
             : type;
  for (size_t i = 0; i < LONGEST_TYPEDEF_CHAIN; i++) {
    const CXCursor declaration = clang->getTypeDeclaration(type);
    if (declaration.kind != CXCursor_TypedefDecl && declaration.kind != CXCursor_TypeAliasDecl) {
      break;
    }
    buffer_format(
        visitor->out, "%s%s", i ? " " : "",
        libclang_string(visitor->out->arena, clang, clang->getCursorSpelling(declaration)));
    type = clang->getTypedefDeclUnderlyingType(declaration);
  }
}

static void write_fact(const Visitor *visitor, CXCursor cursor, const ProjectFile *file,
                       const Question *question) {
  const Libclang *const clang = visitor->clang;
  Arena *const arena = visitor->out->arena;
  const CXCursor declaration = clang->getCursorReferenced(cursor);
  const bool is_unresolved = declaration.kind == CXCursor_OverloadedDeclRef;
  const Owner owner =
      is_unresolved ? owner_of_candidates(visitor, declaration) : owner_of(visitor, declaration);
  if (owner == OWNER_UNKNOWN) {
    return;
  }
  const CXCursor parent = clang->getCursorSemanticParent(declaration);
  const bool has_scope = !is_unresolved && clang->isDeclaration(parent.kind);
  const CXType type = clang->getCursorType(cursor);
  buffer_format(
      visitor->out, "fact\t%zu\t%zu\t%d\t%s\t%s\t", file->number,
      (size_t)(question - visitor->unit->questions[file->number].items.items), owner,
      has_scope ? libclang_string(arena, clang, clang->getCursorSpelling(parent)) : "",
      is_unresolved
          ? ""
          : libclang_string(arena, clang, clang->getTypeSpelling(clang->getCanonicalType(type))));
  add_typedefs(visitor, type);
  buffer_add_char(visitor->out, '\n');
}

static enum CXChildVisitResult visit(CXCursor cursor, CXCursor parent, CXClientData data) {
  const Visitor *const visitor = data;
  const Libclang *const clang = visitor->clang;
  if (parent.kind == CXCursor_TranslationUnit &&
      clang->Location_isInSystemHeader(clang->getCursorLocation(cursor))) {
    return CXChildVisit_Continue;
  }
  const bool names_something = cursor.kind == CXCursor_DeclRefExpr ||
                               cursor.kind == CXCursor_MemberRefExpr ||
                               cursor.kind == CXCursor_MacroExpansion ||
                               clang->isReference(cursor.kind) || clang->isDeclaration(cursor.kind);
  const ProjectFile *file = NULL;
  const Question *const question = names_something ? question_at(visitor, cursor, &file) : NULL;
  // An unnamed declaration, a parameter say, has the place of whatever follows its type.
  if (question &&
      (!clang->isDeclaration(cursor.kind) ||
       *libclang_string(visitor->out->arena, clang, clang->getCursorSpelling(cursor)))) {
    write_fact(visitor, cursor, file, question);
  }
  return CXChildVisit_Recurse;
}

void visitor_write_facts(Buffer *out, const Unit *unit, CXTranslationUnit parsed,
                         const FileList *files) {
  char real[PATH_MAX];
  Visitor visitor = {.out = out,
                     .unit = unit,
                     .clang = unit->clang,
                     .toolkit = unit->toolkit ? realpath(unit->toolkit, real) : NULL};
  for (size_t i = 0; i < files->count; i++) {
    array_push(
        out->arena, &visitor.files,
        (OpenFile){unit->clang->getFile(parsed, files->items[i]->absolute), files->items[i]});
  }
  unit->clang->visitChildren(unit->clang->getTranslationUnitCursor(parsed), visit, &visitor);
}
