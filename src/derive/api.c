// Pairs each name of the built-in tables with its declaration in HIP's parsed headers.
#include "derive/api.h"

#include <ctype.h>

static Text key_of(const Api *api, CXCursor declaration) {
  return text_of(scan_take(api->arena, clang_getCursorUSR(declaration)));
}

static void note_place(Api *api, CXCursor declaration) {
  size_t *const place = arena_new(api->arena, size_t, 1);
  *place = api->declarations.count;
  *map_slot(api->arena, &api->places, key_of(api, declaration)) = place;
}

static enum CXChildVisitResult index_declaration(CXCursor cursor, CXCursor parent,
                                                 CXClientData data) {
  (void)parent;
  Api *const api = data;
  switch (cursor.kind) {
  case CXCursor_LinkageSpec:
    return CXChildVisit_Recurse;
  case CXCursor_EnumDecl:
  case CXCursor_EnumConstantDecl:
  case CXCursor_StructDecl:
  case CXCursor_UnionDecl:
  case CXCursor_ClassTemplate:
  case CXCursor_TypedefDecl:
  case CXCursor_FunctionDecl:
  case CXCursor_MacroDefinition:
    break;
  default:
    return CXChildVisit_Continue;
  }
  Map *const map = cursor.kind == CXCursor_MacroDefinition ? &api->macros : &api->declarations;
  void **const slot =
      map_slot(api->arena, map, text_of(scan_take(api->arena, clang_getCursorSpelling(cursor))));
  if (!*slot) { // a function's C form comes before its C++ overloads
    *slot = memcpy(arena_new(api->arena, CXCursor, 1), &cursor, sizeof cursor);
  }
  if (cursor.kind != CXCursor_FunctionDecl && clang_isCursorDefinition(cursor)) {
    note_place(api, cursor);
  }
  return cursor.kind == CXCursor_EnumDecl ? CXChildVisit_Recurse : CXChildVisit_Continue;
}

CXCursor api_find_hip(const Api *api, const char *name) {
  const CXCursor *found = map_get(&api->declarations, text_of(name));
  // HIP versions some names through a macro that adds this suffix.
  found = found ? found
                : map_get(&api->declarations, text_of(string_format(api->arena, "%sR0600", name)));
  found = found ? found : map_get(&api->macros, text_of(name));
  return found ? *found : clang_getNullCursor();
}

CXCursor api_tag_of(CXCursor declaration) {
  const CXType type = clang_getCanonicalType(clang_getCursorType(declaration));
  return type.kind == CXType_Enum || type.kind == CXType_Record ? clang_getTypeDeclaration(type)
                                                                : clang_getNullCursor();
}

bool api_is_void_pointer(CXType type) {
  return clang_getPointeeType(clang_getCanonicalType(type)).kind == CXType_Void;
}

static void add_type(Api *api, CXCursor declaration, const ApiName *name) {
  ApiNameList **const list =
      (ApiNameList **)map_slot(api->arena, &api->types, key_of(api, declaration));
  *list = *list ? *list : arena_new(api->arena, ApiNameList, 1);
  array_push(api->arena, *list, name);
}

static void add_row(Api *api, const MappingRow *row, Version rocm) {
  ApiName **const slot = (ApiName **)map_slot(api->arena, &api->by_name, text_of(row->name));
  if (!*slot) {
    *slot = arena_new(api->arena, ApiName, 1);
    **slot = (ApiName){.row = row, .hip = clang_getNullCursor()};
    array_push(api->arena, &api->names, *slot);
  }
  if (row->when.argument_counts || row->fidelity == FIDELITY_NONE || rocm < row->rocm_since ||
      (row->rocm_removed && rocm >= row->rocm_removed)) {
    return;
  }
  ApiName *const name = *slot;
  *name = (ApiName){.row = row,
                    .hip = row->kind == KIND_MEMBER ? clang_getNullCursor()
                                                    : api_find_hip(api, row->hip)};
  if (row->kind == KIND_TYPE && clang_isDeclaration(name->hip.kind)) {
    const CXCursor tag = api_tag_of(name->hip);
    const size_t *const place =
        map_get(&api->places, key_of(api, clang_Cursor_isNull(tag) ? name->hip : tag));
    name->place = place ? *place : 0;
    add_type(api, name->hip, name);
    if (name->hip.kind == CXCursor_TypedefDecl && !clang_Cursor_isNull(tag)) {
      add_type(api, tag, name);
    }
    // hipSOLVER's functions name the handle that hipsolverDnHandle_t is a typedef of.
    const CXCursor inner = clang_getTypeDeclaration(clang_getTypedefDeclUnderlyingType(name->hip));
    if (inner.kind == CXCursor_TypedefDecl && api_is_void_pointer(clang_getCursorType(inner))) {
      add_type(api, inner, name);
    }
  }
}

static int compare_names(const void *left, const void *right) {
  return strcmp((*(const ApiName *const *)left)->row->name,
                (*(const ApiName *const *)right)->row->name);
}

Api api_gather(Arena *arena, CXTranslationUnit unit, Version rocm) {
  Api api = {.arena = arena, .unit = unit};
  clang_visitChildren(clang_getTranslationUnitCursor(unit), index_declaration, &api);
  const Mappings *const mappings = mapping_open(arena, NULL, NULL);
  for (size_t i = 0; i < mapping_entry_count(mappings); i++) {
    const MappingEntry *const entry = mapping_entry_at(mappings, i);
    for (const MappingRow *row = entry->rows; row < entry->rows + entry->row_count; row++) {
      if (row->layer == 0 && !row->when.roc) {
        add_row(&api, row, rocm);
      }
    }
  }
  array_sort(&api.names, compare_names);
  return api;
}

bool api_is_bare_tag(const char *name) {
  const char *const suffixes[] = {"_st", "_enum", "_union", "Context", "Struct"};
  for (size_t i = 0; i < countof(suffixes); i++) {
    if (text_ends_with(text_of(name), suffixes[i])) {
      return true;
    }
  }
  return false;
}

static bool is_visible(const Api *api, const Recipe *library, const MappingRow *row) {
  bool visible = string_is(row->library->name, library->name);
  array_each (const Pattern, pattern, &library->borrows) {
    visible |= recipe_apply(api->arena, pattern, row->name) &&
               text_among(text_of(row->library->name), pattern->text);
  }
  return visible;
}

// Lower is better, and each test outweighs all that follow it.
static size_t rank(const Recipe *library, const ApiName *name, const char *spelling, bool as_tag) {
  const Text cuda = text_of(name->row->name);
  const bool is_own = string_is(name->row->library->name, library->name);
  const bool is_versioned =
      isdigit((unsigned char)cuda.data[cuda.length - 1]) || text_contains(cuda, "_v");
  const bool flaws[] = {
      is_own == as_tag, // a tag is defined by the library that is built on
      api_is_bare_tag(cuda.data) != as_tag,
      is_versioned,
      as_tag ? !string_is(name->row->hip, spelling)
             : !text_ends_with(cuda, "_t") && text_ends_with(text_of(spelling), "_t"),
  };
  size_t sum = 0;
  for (size_t i = 0; i < countof(flaws); i++) {
    sum = sum * 2 + flaws[i];
  }
  return sum * UINT8_MAX + cuda.length;
}

const ApiName *api_type_name(const Api *api, const Recipe *library, CXCursor declaration,
                             bool as_tag) {
  const ApiNameList *const names = map_get(&api->types, key_of(api, declaration));
  const char *const spelling = scan_take(api->arena, clang_getCursorSpelling(declaration));
  const ApiName *best = NULL;
  for (size_t i = 0; names && i < names->count; i++) {
    const ApiName *const name = names->items[i];
    if (is_visible(api, library, name->row) &&
        (!best || rank(library, name, spelling, as_tag) < rank(library, best, spelling, as_tag))) {
      best = name;
    }
  }
  return best;
}
