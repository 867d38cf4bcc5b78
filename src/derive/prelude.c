// Declares every name of a library's table. A name takes the shape of its HIP counterpart where the
// tables say that the two agree, and otherwise a shape that accepts any use and claims nothing.
#include "derive/prelude.h"

#include "derive/match.h"
#include "derive/spelling.h"

typedef struct {
  Arena *arena;
  Speller speller;
  const Release *by_hand;
  ApiNameList names; // the library's own
  Buffer types;
  Buffer calls;
} Writer;

static bool is_by_hand(const Writer *writer, const char *name, SymbolSort sort) {
  for (const Symbol *symbol = symbols_find(writer->by_hand, name); symbol; symbol = symbol->next) {
    if (*symbol->file && (symbol->sort == sort || symbol->sort == SYMBOL_MACRO)) {
      return true;
    }
  }
  return false;
}

static bool has_members_by_hand(const Writer *writer, const char *tag) {
  return map_get(&writer->by_hand->fields, text_of(tag)) != NULL;
}

static const char *rule_for(const Writer *writer, const PatternList *rules, const ApiName *name) {
  return recipe_lookup(writer->arena, rules, name->row->name);
}

// HIP's declaration, unless a rule says that it is not to be gone by.
static CXCursor model_of(const Writer *writer, const ApiName *name) {
  return rule_for(writer, &writer->speller.library->loose, name) ? clang_getNullCursor()
                                                                 : name->hip;
}

// The CUDA tag of the enum, struct or union that a HIP declaration has or is, or "".
static const char *tag_name(const Writer *writer, CXCursor declaration) {
  const CXCursor tag = api_tag_of(declaration);
  const ApiName *const name =
      clang_Cursor_isNull(tag)
          ? NULL
          : api_type_name(writer->speller.api, writer->speller.library, tag, true);
  return name ? name->row->name : "";
}

static void write_macro(Writer *writer, const ApiName *name) {
  const char *const value = spell_value(&writer->speller, model_of(writer, name));
  buffer_format(&writer->types, "#define %s %s\n", name->row->name,
                value ? value : "CU2HIP_UNKNOWN");
}

// The tag of the enum that a constant is in, or "" where that is not known.
static const char *enum_of(const Writer *writer, const ApiName *constant) {
  const char *const ruled = rule_for(writer, &writer->speller.library->enums, constant);
  const CXCursor model = model_of(writer, constant);
  const char *const tag = ruled                                     ? ruled
                          : model.kind == CXCursor_EnumConstantDecl ? tag_name(writer, model)
                                                                    : "";
  const ApiName *const type = map_get(&writer->speller.api->by_name, text_of(tag));
  return type && type->row->library == constant->row->library ? tag : "";
}

// A constant keeps HIP's value unless another has it, so that case labels stay distinct.
static void write_enum(Writer *writer, const char *tag, const ApiNameList *constants) {
  enum { FIRST_SPARE_VALUE = 1 << 20 };
  StringList values = {0};
  buffer_format(&writer->types, "enum %s%s{\n", tag, *tag ? " " : "");
  array_each (const ApiName *const, constant, constants) {
    const char *value = spell_value(&writer->speller, (*constant)->hip);
    if (!value || (*tag && string_list_has(&values, value))) {
      value = string_format(writer->arena, "%zu", FIRST_SPARE_VALUE + values.count);
    }
    array_push(writer->arena, &values, value);
    buffer_format(&writer->types, "  %s = %s,\n", (*constant)->row->name, value);
  }
  buffer_add_string(&writer->types, "};\n");
}

// Returns the constants by the tag of their enum.
static Map write_enums(Writer *writer) {
  Map enums = {0};
  StringList tags = {0};
  array_each (const ApiName *const, name, &writer->names) {
    if ((*name)->row->kind == KIND_CONSTANT &&
        !is_by_hand(writer, (*name)->row->name, SYMBOL_ENUMERATOR)) {
      const char *const tag = enum_of(writer, *name);
      ApiNameList **const list = (ApiNameList **)map_slot(writer->arena, &enums, text_of(tag));
      *list = *list ? *list : arena_new(writer->arena, ApiNameList, 1);
      array_push(writer->arena, *list, *name);
      string_list_add(writer->arena, &tags, tag);
    }
  }
  array_each (const char *const, tag, &tags) {
    write_enum(writer, *tag, map_get(&enums, text_of(*tag)));
  }
  return enums;
}

// A handle points to a struct of its own, also where HIP's is a void pointer.
static const char *handle_declaration(const Writer *writer, const char *name) {
  static const char *const ENDINGS[][2] = {
      {"Handle_t", "Context"}, {"Descriptor_t", "Struct"}, {"_t", ""}, {"_t", "_st"}};
  const char *tag = string_format(writer->arena, "%s_st", name);
  for (size_t i = 0; i < countof(ENDINGS); i++) {
    if (text_ends_with(text_of(name), ENDINGS[i][0])) {
      const int stem = (int)(strlen(name) - strlen(ENDINGS[i][0]));
      const char *const guess = string_format(writer->arena, "%.*s%s", stem, name, ENDINGS[i][1]);
      tag = map_get(&writer->speller.api->by_name, text_of(guess)) ? guess : tag;
    }
  }
  return string_format(writer->arena, "struct %s *%s", tag, name);
}

// What follows `typedef` for a name, or NULL where its type is not known.
static const char *typedef_of(const Writer *writer, const ApiName *type, const Map *enums) {
  const char *const name = type->row->name;
  const CXCursor model = model_of(writer, type);
  const char *const tag = tag_name(writer, model);
  if (map_get(enums, text_of(name))) {
    return string_format(writer->arena, "enum %s %s", name, name);
  }
  if (map_get(enums, text_of(string_format(writer->arena, "%s_enum", name)))) {
    return string_format(writer->arena, "enum %s_enum %s", name, name);
  }
  if (has_members_by_hand(writer, name)) {
    return string_format(writer->arena, "%s %s %s", spell_keyword(api_tag_of(model)), name, name);
  }
  if (*tag) {
    const ApiName *const owner = map_get(&writer->speller.api->by_name, text_of(tag));
    if (owner->row->library != type->row->library && !api_is_bare_tag(tag)) {
      return string_format(writer->arena, "%s %s", tag, name);
    }
    const bool is_empty = api_tag_of(model).kind == CXCursor_EnumDecl &&
                          !map_get(enums, text_of(tag)) && !is_by_hand(writer, tag, SYMBOL_TAG);
    return is_empty ? NULL
                    : string_format(writer->arena, "%s %s %s", spell_keyword(api_tag_of(model)),
                                    tag, name);
  }
  if (model.kind != CXCursor_TypedefDecl) {
    return NULL;
  }
  const CXType meant = clang_getTypedefDeclUnderlyingType(model);
  const CXType pointee = clang_getPointeeType(clang_getCanonicalType(meant));
  const bool is_handle =
      pointee.kind == CXType_Void ||
      (pointee.kind == CXType_Record && !*tag_name(writer, clang_getTypeDeclaration(pointee)));
  return is_handle ? handle_declaration(writer, name)
                   : spell_declaration(&writer->speller, meant, name);
}

// Whether this is the struct that NAME_t points to.
static bool is_behind_handle(const Writer *writer, const ApiName *type) {
  const ApiName *const handle =
      map_get(&writer->speller.api->by_name,
              text_of(string_format(writer->arena, "%s_t", type->row->name)));
  return handle && clang_getCanonicalType(clang_getCursorType(handle->hip)).kind == CXType_Pointer;
}

static void write_type(Writer *writer, const ApiName *type, const Map *enums) {
  const char *const name = type->row->name;
  const CXCursor tag = api_tag_of(model_of(writer, type));
  const bool is_enum = tag.kind == CXCursor_EnumDecl || text_ends_with(text_of(name), "_enum");
  if (is_by_hand(writer, name, SYMBOL_TYPEDEF) || type->hip.kind == CXCursor_ClassTemplate) {
    return;
  }
  const bool is_opaque = is_behind_handle(writer, type);
  if (is_opaque) {
    buffer_format(&writer->types, "typedef struct %s %s;\n", name, name);
  } else if (!api_is_bare_tag(name)) {
    const char *const declaration = typedef_of(writer, type, enums);
    buffer_format(&writer->types, declaration ? "typedef %s;\n" : "typedef cu2hip_unknown %s;\n",
                  declaration ? declaration : name);
  } else if (!is_enum) {
    buffer_format(&writer->types, "%s %s;\n", tag.kind == CXCursor_UnionDecl ? "union" : "struct",
                  name);
  } else if (!map_get(enums, text_of(name)) && !is_by_hand(writer, name, SYMBOL_TAG)) {
    buffer_format(&writer->types, "enum %s { cu2hip_%s };\n", name, name);
  }
  if (!is_enum && !is_opaque && clang_isCursorDefinition(tag) &&
      string_is(tag_name(writer, tag), name) && !has_members_by_hand(writer, name)) {
    buffer_format(&writer->calls, "%s %s %s;\n", spell_keyword(tag), name,
                  spell_members(&writer->speller, tag, name));
  }
}

static void write_function(Writer *writer, const ApiName *function) {
  const Recipe *const library = writer->speller.library;
  const MappingRow *const row = function->row;
  const CXCursor model = model_of(writer, function);
  const Text note = text_of(row->note);
  const bool agrees = model.kind == CXCursor_FunctionDecl &&
                      !string_is(row->rule, SIGNATURE_RULE) &&
                      !text_contains(note, ", where CUDA ");
  const Speller speller = {writer->speller.api, library,
                           rule_for(writer, &library->pointers, function)};
  const char *const call = agrees ? spell_call(&speller, model, row->name) : NULL;
  const char *const result = rule_for(writer, &library->results, function);
  if (rule_for(writer, &library->both_sides, function)) {
    buffer_format(&writer->calls,
                  call ? "CU2HIP_C CU2HIP_BOTH %s %s;\n" : "CU2HIP_LOOSE(%s, %s);\n", result,
                  call ? call : row->name);
  } else {
    buffer_format(&writer->calls, call ? "CU2HIP_C %s %s;\n" : "%s %s(CU2HIP_ANY);\n", result,
                  call ? call : row->name);
  }
}

// HIP's order has each type before its uses.
static int compare_places(const void *left, const void *right) {
  const ApiName *const a = *(const ApiName *const *)left;
  const ApiName *const b = *(const ApiName *const *)right;
  return a->place != b->place ? three_way(a->place, b->place) : strcmp(a->row->name, b->row->name);
}

static PreludeFile file_of(const Writer *writer, const char *part, Buffer *lines) {
  const char *const library = writer->speller.library->name;
  return (PreludeFile){
      string_format(writer->arena, "%s_%s.inc", library, part),
      text_of(string_format(
          writer->arena,
          "// Written by scripts/derive-mappings. To change it, edit mappings/derive/%s.rules.\n"
          "#ifndef CU2HIP_BY_HAND_ONLY\n%s#endif\n",
          library, buffer_text(lines).data))};
}

PreludeFiles prelude_files(Arena *arena, const Api *api, const Recipe *library,
                           const Release *by_hand) {
  PreludeFiles files = {0};
  if (!library->results.count) {
    return files;
  }
  Writer writer = {
      arena, {api, library, NULL}, by_hand, .types.arena = arena, .calls.arena = arena};
  array_each (const ApiName *const, name, &api->names) {
    if (string_is((*name)->row->library->name, library->name) && !strchr((*name)->row->name, ':') &&
        (!library->only.count || rule_for(&writer, &library->only, *name))) {
      array_push(arena, &writer.names, *name);
    }
  }
  const Map enums = write_enums(&writer);
  ApiNameList types = {0};
  array_each (const ApiName *const, name, &writer.names) {
    if ((*name)->row->kind == KIND_TYPE) {
      array_push(arena, &types, *name);
    }
  }
  array_sort(&types, compare_places);
  array_each (const ApiName *const, type, &types) {
    write_type(&writer, *type, &enums);
  }
  array_each (const ApiName *const, name, &writer.names) {
    const MappingKind kind = (*name)->row->kind;
    if (kind == KIND_MACRO && !is_by_hand(&writer, (*name)->row->name, SYMBOL_MACRO)) {
      write_macro(&writer, *name);
    } else if (kind == KIND_FUNCTION && !is_by_hand(&writer, (*name)->row->name, SYMBOL_FUNCTION)) {
      write_function(&writer, *name);
    }
  }
  array_push(arena, &files, file_of(&writer, "types", &writer.types));
  if (writer.calls.length) {
    array_push(arena, &files, file_of(&writer, "calls", &writer.calls));
  }
  return files;
}
