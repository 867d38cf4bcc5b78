// Builds C declarators from the inside out, and puts CUDA's name wherever HIP names a type.
#include "derive/spelling.h"

#include "mapping/table.h"

const char *spell_keyword(CXCursor tag) {
  return tag.kind == CXCursor_EnumDecl    ? "enum"
         : tag.kind == CXCursor_UnionDecl ? "union"
                                          : "struct";
}

static const char *parameters_of(const Speller *speller, CXType function, CXCursor declaration) {
  Buffer text = {.arena = speller->api->arena};
  for (unsigned i = 0; (int)i < clang_getNumArgTypes(function); i++) {
    const char *const type = spell_declaration(speller, clang_getArgType(function, i), "");
    if (!type) {
      return NULL;
    }
    const CXCursor value =
        clang_Cursor_getVarDeclInitializer(clang_Cursor_getArgument(declaration, i));
    buffer_format(&text, "%s%s%s", i ? ", " : "", type,
                  clang_Cursor_isNull(value) ? "" : " CU2HIP_DEFAULT({})");
  }
  return text.length ? buffer_text(&text).data : "void";
}

const char *spell_call(const Speller *speller, CXCursor function, const char *name) {
  const CXType type = clang_getCursorType(function);
  const char *const parameters = parameters_of(speller, type, function);
  return parameters && !clang_isFunctionTypeVariadic(type)
             ? string_format(speller->api->arena, "%s(%s)", name, parameters)
             : NULL;
}

// The word for a type that is no pointer, array or function.
static const char *word_of(const Speller *speller, CXType type) {
  Arena *const arena = speller->api->arena;
  if (type.kind >= CXType_FirstBuiltin && type.kind <= CXType_LastBuiltin) {
    return type.kind == CXType_Bool
               ? NULL
               : scan_take(arena, clang_getTypeSpelling(clang_getUnqualifiedType(type)));
  }
  const CXCursor declaration = clang_getTypeDeclaration(type);
  const char *const spelling = scan_take(arena, clang_getCursorSpelling(declaration));
  if (text_among(text_of(spelling),
                 "size_t FILE int8_t uint8_t int16_t uint16_t int32_t uint32_t int64_t uint64_t")) {
    return spelling;
  }
  const ApiName *const name = api_type_name(speller->api, speller->library, declaration, false);
  if (name && api_is_bare_tag(name->row->name)) {
    return string_format(arena, "%s %s", spell_keyword(api_tag_of(declaration)), name->row->name);
  }
  if (!name && type.kind == CXType_Record && clang_Cursor_isAnonymous(declaration)) {
    return string_format(arena, "%s %s", spell_keyword(declaration),
                         spell_members(speller, declaration, ""));
  }
  return name ? name->row->name : NULL;
}

static const char *spell(const Speller *speller, CXType type, const char *inner, bool is_const) {
  Arena *const arena = speller->api->arena;
  is_const |= clang_isConstQualifiedType(type) != 0;
  const char *const bound = *inner == '*' ? string_format(arena, "(%s)", inner) : inner;
  switch (type.kind) {
  case CXType_Elaborated:
    return spell(speller, clang_Type_getNamedType(type), inner, is_const);
  case CXType_Pointer:
    if (speller->void_pointer && api_is_void_pointer(type)) {
      return string_format(arena, "%s%s%s", speller->void_pointer, *inner ? " " : "", inner);
    }
    return spell(speller, clang_getPointeeType(type),
                 string_format(arena, "*%s%s", is_const && *inner ? "const " : "", inner), false);
  case CXType_IncompleteArray:
    return spell(speller, clang_getArrayElementType(type), string_format(arena, "%s[]", bound),
                 is_const);
  case CXType_ConstantArray:
    return spell(speller, clang_getArrayElementType(type),
                 string_format(arena, "%s[%lld]", bound, clang_getArraySize(type)), is_const);
  case CXType_FunctionProto: {
    const char *const parameters = parameters_of(speller, type, clang_getNullCursor());
    return parameters ? spell(speller, clang_getResultType(type),
                              string_format(arena, "%s(%s)", bound, parameters), false)
                      : NULL;
  }
  default:
    break;
  }
  const char *const word = word_of(speller, type);
  // A typedef of a void pointer is a handle, which in CUDA is some other type.
  if (!word && type.kind == CXType_Typedef && !api_is_void_pointer(type)) {
    return spell(speller, clang_getTypedefDeclUnderlyingType(clang_getTypeDeclaration(type)), inner,
                 is_const);
  }
  return word ? string_format(arena, "%s%s%s%s", is_const && *inner ? "const " : "", word,
                              *inner ? " " : "", inner)
              : NULL;
}

const char *spell_declaration(const Speller *speller, CXType type, const char *declarator) {
  return spell(speller, type, declarator, false);
}

typedef struct {
  const Speller *speller;
  ARRAY(const MappingRow *) rows; // of the members that are not the same in HIP
  StringList written;
  Buffer text;
} Members;

static enum CXVisitorResult add_member(CXCursor field, CXClientData data) {
  Members *const members = data;
  Arena *const arena = members->text.arena;
  const CXType type = clang_getCursorType(field);
  if (clang_Cursor_isAnonymousRecordDecl(clang_getTypeDeclaration(type))) {
    buffer_format(&members->text, "%s { ", spell_keyword(clang_getTypeDeclaration(type)));
    clang_Type_visitFields(type, add_member, members);
    buffer_add_string(&members->text, "}; ");
    return CXVisit_Continue;
  }
  const char *const hip = scan_take(arena, clang_getCursorSpelling(field));
  const char *name = hip;
  array_each (const MappingRow *const, row, &members->rows) {
    name = string_is((*row)->hip, hip) ? table_bare_name((*row)->name) : name;
  }
  const char *const declaration = spell_declaration(members->speller, type, name);
  buffer_format(&members->text, declaration ? "%s; " : "cu2hip_unknown %s; ",
                declaration ? declaration : name);
  array_push(arena, &members->written, name);
  return CXVisit_Continue;
}

const char *spell_members(const Speller *speller, CXCursor record, const char *tag) {
  Arena *const arena = speller->api->arena;
  Members members = {.speller = speller, .text.arena = arena};
  const char *const prefix = string_format(arena, "%s::", tag);
  array_each (const ApiName *const, name, &speller->api->names) {
    if (text_starts_with(text_of((*name)->row->name), prefix)) {
      array_push(arena, &members.rows, (*name)->row);
    }
  }
  clang_Type_visitFields(clang_getCursorType(record), add_member, &members);
  array_each (const MappingRow *const, row, &members.rows) {
    if (!string_list_has(&members.written, table_bare_name((*row)->name))) {
      buffer_format(&members.text, "cu2hip_unknown %s; ", table_bare_name((*row)->name));
    }
  }
  return string_format(arena, "{ %s}", buffer_text(&members.text).data);
}

static const char *spell_token(const Speller *speller, CXToken token) {
  const char *const spelling =
      scan_take(speller->api->arena, clang_getTokenSpelling(speller->api->unit, token));
  if (clang_getTokenKind(token) != CXToken_Identifier || text_contains(text_of(spelling), "_as_")) {
    return spelling; // __int_as_float and its kin have the same names in CUDA
  }
  const CXCursor meant = api_find_hip(speller->api, spelling);
  return meant.kind == CXCursor_TypedefDecl
             ? spell_declaration(speller, clang_getCursorType(meant), "")
             : spell_value(speller, meant);
}

const char *spell_value(const Speller *speller, CXCursor constant) {
  const Api *const api = speller->api;
  if (constant.kind == CXCursor_EnumConstantDecl) {
    return string_format(api->arena, "%lld", clang_getEnumConstantDeclValue(constant));
  }
  if (constant.kind != CXCursor_MacroDefinition || clang_Cursor_isMacroFunctionLike(constant)) {
    return NULL;
  }
  CXToken *tokens = NULL;
  unsigned count = 0;
  clang_tokenize(api->unit, clang_getCursorExtent(constant), &tokens, &count);
  Buffer text = {.arena = api->arena};
  const char *word = "";
  for (unsigned i = 1; word && i < count; i++) {
    word = spell_token(speller, tokens[i]);
    const bool follows_word = clang_getTokenKind(tokens[i - 1]) == CXToken_Keyword;
    buffer_format(&text, "%s%s", follows_word ? " " : "", word ? word : "");
  }
  clang_disposeTokens(api->unit, tokens, count);
  return word && text.length ? buffer_text(&text).data : NULL;
}
