// clang takes a type that it cannot find for `int`, and goes on. So wherever a declaration is
// marked invalid, what rests on it is given no type here.
#include "sema/describe.h"

#include "support/path.h"

#include <limits.h>
#include <stddef.h>

// What the prelude gives where it does not know a library's true type.
#define PRELUDE_UNKNOWN "cu2hip_unknown"

enum { LONGEST_TYPEDEF_CHAIN = 32 };

typedef ARRAY(Place) Places;

static void *recall(const Map *map, const void *key) {
  return map_get(map, (Text){(const char *)&key, sizeof key});
}

static void remember(Describer *self, Map *map, const void *key, void *value) {
  const void **const kept = arena_new(self->draft.arena, const void *, 1);
  *kept = key;
  *map_slot(self->draft.arena, map, (Text){(const char *)kept, sizeof key}) = value;
}

static Place remember_place(Describer *self, Map *map, const void *key, Place place) {
  Place *const kept = arena_new(self->draft.arena, Place, 1);
  *kept = place;
  remember(self, map, key, kept);
  return place;
}

static const char *name_of(const Describer *self, CXCursor cursor) {
  return libclang_string(self->draft.arena, self->clang, self->clang->getCursorSpelling(cursor));
}

// A CXFile stands for one spelling of a path, and all files that exist only in memory compare
// equal. So files are told apart by name.
static Origin find_origin(const Describer *self, CXFile file) {
  Arena *const arena = self->draft.arena;
  const char *const path =
      path_absolute(arena, libclang_string(arena, self->clang, self->clang->getFileName(file)));
  if (map_get(&self->project_files, text_of(path))) {
    return (Origin){tree_file_id(path), OWNER_PROJECT, path};
  }
  if (path_is_within(path, self->toolkit) ||
      text_starts_with(text_of(path_name(path)), "__clang_cuda")) {
    return (Origin){0, OWNER_TOOLKIT, path};
  }
  char real[PATH_MAX];
  if (!path_is_within(path, "/usr") && realpath(path, real) &&
      map_get(&self->project_files, text_of(real))) {
    return (Origin){tree_file_id(real), OWNER_PROJECT, path};
  }
  return (Origin){0, OWNER_SYSTEM, path};
}

const Origin *describe_file(Describer *self, CXFile file) {
  static const Origin BUILT_IN = {0, OWNER_SYSTEM, ""};
  if (!file) {
    return &BUILT_IN;
  }
  if (file != self->latest_file) {
    Origin *origin = recall(&self->origins, file);
    if (!origin) {
      origin = arena_new(self->draft.arena, Origin, 1);
      *origin = find_origin(self, file);
      remember(self, &self->origins, file, origin);
    }
    self->latest_file = file;
    self->latest_origin = origin;
  }
  return self->latest_origin;
}

Owner describe_owner_at(Describer *self, CXSourceLocation location) {
  CXFile file = NULL;
  self->clang->getFileLocation(location, &file, NULL, NULL, NULL);
  return describe_file(self, file)->owner;
}

static bool is_record(CXCursor cursor) {
  return cursor.kind == CXCursor_StructDecl || cursor.kind == CXCursor_ClassDecl ||
         cursor.kind == CXCursor_UnionDecl;
}

static bool is_class_template(CXCursor cursor) {
  return cursor.kind == CXCursor_ClassTemplate ||
         cursor.kind == CXCursor_ClassTemplatePartialSpecialization;
}

static bool exists(CXCursor cursor) {
  return cursor.kind < CXCursor_FirstInvalid || cursor.kind > CXCursor_LastInvalid;
}

// The first declaration decides, so a project that repeats a prototype does not own the name. Nor
// does one that only announces a struct.
static Owner owner_of(Describer *self, CXCursor declaration) {
  const Libclang *const clang = self->clang;
  const Owner owner =
      describe_owner_at(self, clang->getCursorLocation(clang->getCanonicalCursor(declaration)));
  const bool is_announced = owner == OWNER_PROJECT && is_record(declaration) &&
                            !exists(clang->getCursorDefinition(declaration)) &&
                            !exists(clang->getSpecializedCursorTemplate(declaration));
  return is_announced ? OWNER_UNKNOWN : owner;
}

static void set_parts(Describer *self, Place type, const Places *parts) {
  const Place list = draft_add(&self->draft, parts->count * sizeof(Link));
  for (size_t i = 0; i < parts->count; i++) {
    draft_link(&self->draft, list + i * sizeof(Link), parts->items[i]);
  }
  draft_link(&self->draft, type + offsetof(Type, parts), list);
  ((Type *)draft_at(&self->draft, type))->part_count = (uint32_t)parts->count;
}

typedef struct {
  Describer *self;
  Places parts;
  bool is_aggregate;
} Members;

static void add_member(Members *members, CXCursor member) {
  Describer *const self = members->self;
  const Place type = self->clang->isInvalidDeclaration(member)
                         ? 0
                         : describe_type(self, self->clang->getCursorType(member));
  array_push(self->draft.arena, &members->parts, type);
  members->is_aggregate &= self->clang->getCXXAccessSpecifier(member) <= CX_CXXPublic;
}

static enum CXVisitorResult visit_field(CXCursor field, CXClientData data) {
  Members *const members = data;
  if (!members->self->clang->Cursor_isBitField(field) || *name_of(members->self, field)) {
    add_member(members, field);
  }
  return CXVisit_Continue;
}

static enum CXChildVisitResult visit_class(CXCursor member, CXCursor parent, CXClientData data) {
  (void)parent;
  Members *const members = data;
  const Libclang *const clang = members->self->clang;
  if (member.kind == CXCursor_CXXBaseSpecifier) {
    add_member(members, member);
  }
  const bool constructs =
      member.kind == CXCursor_Constructor && !clang->CXXMethod_isDefaulted(member);
  members->is_aggregate &= !constructs && !clang->CXXMethod_isVirtual(member);
  return CXChildVisit_Continue;
}

static void describe_members(Describer *self, Place place, CXType record, CXCursor declaration) {
  const Libclang *const clang = self->clang;
  Members members = {.self = self, .is_aggregate = true};
  // libclang shows an instance's fields, but its bases and constructors only in its template.
  const CXCursor pattern = clang->getSpecializedCursorTemplate(declaration);
  clang->visitChildren(exists(pattern) ? pattern : declaration, visit_class, &members);
  const size_t base_count = members.parts.count;
  clang->Type_visitFields(record, visit_field, &members);
  if (declaration.kind == CXCursor_UnionDecl && members.parts.count > 1) {
    members.parts.count = 1;
  }
  set_parts(self, place, &members.parts);
  Type *const type = draft_at(&self->draft, place);
  type->base_count = (uint8_t)base_count;
  type->is_aggregate = members.is_aggregate;
  type->is_plain = clang->isPODType(record);
}

static TypeKind kind_of(CXType canonical) {
  switch (canonical.kind) {
  case CXType_Invalid:
    return TYPE_UNKNOWN;
  case CXType_Unexposed:
  case CXType_Dependent:
  case CXType_DependentSizedArray:
  case CXType_Auto:
    return TYPE_DEPENDENT;
  case CXType_Void:
    return TYPE_VOID;
  case CXType_Bool:
    return TYPE_BOOL;
  case CXType_Float:
  case CXType_Double:
  case CXType_LongDouble:
    return TYPE_FLOAT;
  case CXType_Enum:
    return TYPE_ENUM;
  case CXType_Pointer:
  case CXType_NullPtr:
    return TYPE_POINTER;
  case CXType_ConstantArray:
  case CXType_IncompleteArray:
    return TYPE_ARRAY;
  case CXType_VariableArray:
    return TYPE_VARIABLE_ARRAY;
  case CXType_Record:
    return TYPE_RECORD;
  case CXType_FunctionProto:
  case CXType_FunctionNoProto:
    return TYPE_FUNCTION;
  default:
    return canonical.kind >= CXType_Char_U && canonical.kind <= CXType_Int128 ? TYPE_INTEGER
                                                                              : TYPE_OTHER;
  }
}

static bool is_reference(CXType type) {
  return type.kind == CXType_LValueReference || type.kind == CXType_RValueReference;
}

// Follows the typedefs and references on the outside of a type. False if one of them is invalid.
static bool unwrap(Describer *self, CXType *type, const char **alias) {
  const Libclang *const clang = self->clang;
  for (size_t step = 0; step < LONGEST_TYPEDEF_CHAIN; step++) {
    const CXCursor declaration = clang->getTypeDeclaration(*type);
    if (is_reference(*type)) {
      *type = clang->getPointeeType(*type);
    } else if (declaration.kind != CXCursor_TypedefDecl &&
               declaration.kind != CXCursor_TypeAliasDecl) {
      break;
    } else if (clang->isInvalidDeclaration(declaration)) {
      return false;
    } else {
      // The typedefs in a class, such as value_type, are no names of the toolkit's own.
      if (!**alias && owner_of(self, declaration) == OWNER_TOOLKIT &&
          !is_record(clang->getCursorSemanticParent(declaration))) {
        *alias = name_of(self, declaration);
      }
      *type = clang->getTypedefDeclUnderlyingType(declaration);
    }
  }
  return true;
}

// `written` keeps the typedefs of the types inside it, where libclang shows them.
static void describe_inside(Describer *self, Place place, CXType written, CXType canonical) {
  const Libclang *const clang = self->clang;
  const CXType type = written.kind == canonical.kind ? written : canonical;
  const TypeKind kind = described_type(self, place)->kind;
  const Place element =
      describe_type(self, kind == TYPE_POINTER    ? clang->getPointeeType(type)
                          : kind == TYPE_FUNCTION ? clang->getResultType(type)
                                                  : clang->getArrayElementType(type));
  draft_link(&self->draft, place + offsetof(Type, element), element);
  Places parameters = {0};
  for (int i = 0; kind == TYPE_FUNCTION && i < clang->getNumArgTypes(type); i++) {
    const Place parameter = describe_type(self, clang->getArgType(type, (unsigned)i));
    array_push(self->draft.arena, &parameters, parameter);
  }
  set_parts(self, place, &parameters);
}

Place describe_type(Describer *self, CXType type) {
  const Libclang *const clang = self->clang;
  const Place *const known =
      type.kind == CXType_Invalid ? &(Place){0} : recall(&self->types, type.data[0]);
  if (known) {
    return *known;
  }
  CXType written = type;
  const char *alias = "";
  const bool is_valid = unwrap(self, &written, &alias);
  const CXType whole = clang->getCanonicalType(type);
  const CXType canonical = is_reference(whole) ? clang->getPointeeType(whole) : whole;
  const TypeKind kind = kind_of(canonical);
  const bool is_named = kind == TYPE_RECORD || kind == TYPE_ENUM;
  const CXCursor declaration = clang->getTypeDeclaration(canonical);
  const char *const name = is_named ? name_of(self, declaration) : "";
  if (!is_valid || string_is(name, PRELUDE_UNKNOWN) ||
      (is_named && clang->isInvalidDeclaration(declaration))) {
    return remember_place(self, &self->types, type.data[0], 0);
  }
  const char *const spelling = libclang_string(
      self->draft.arena, clang, clang->getTypeSpelling(clang->getUnqualifiedType(canonical)));
  const long long length = kind == TYPE_ARRAY ? clang->getArraySize(canonical)
                           : kind == TYPE_INTEGER || kind == TYPE_FLOAT
                               ? clang->Type_getSizeOf(canonical)
                               : 0;
  const Type facts = {.identity = text_hash(text_of(spelling)),
                      .length = length > 0 ? (uint32_t)length : 0,
                      .kind = (uint8_t)kind,
                      .owner = (uint8_t)(is_named ? owner_of(self, declaration) : OWNER_UNKNOWN),
                      .is_signed = kind == TYPE_INTEGER && canonical.kind >= CXType_Char_S,
                      .is_const = clang->isConstQualifiedType(canonical),
                      .is_volatile = clang->isVolatileQualifiedType(canonical),
                      .is_reference = is_reference(whole),
                      .is_plain = kind != TYPE_RECORD};
  // It is remembered before its members are described, since they may point back at it.
  const Place place =
      remember_place(self, &self->types, type.data[0], draft_add(&self->draft, sizeof facts));
  *(Type *)draft_at(&self->draft, place) = facts;
  draft_link(&self->draft, place + offsetof(Type, name), draft_string(&self->draft, name));
  draft_link(&self->draft, place + offsetof(Type, alias), draft_string(&self->draft, alias));
  if (kind == TYPE_RECORD && (facts.owner != OWNER_SYSTEM || string_is(name, "array"))) {
    describe_members(self, place, canonical, declaration);
  } else if (kind >= TYPE_POINTER && kind <= TYPE_FUNCTION && kind != TYPE_RECORD) {
    describe_inside(self, place, written, canonical);
  }
  return place;
}

bool describe_value(const Describer *self, CXCursor cursor, uint32_t *value) {
  const Libclang *const clang = self->clang;
  CXEvalResult result = clang->Cursor_Evaluate(cursor);
  const bool is_integer = result && clang->EvalResult_getKind(result) == CXEval_Int;
  const long long number = is_integer ? clang->EvalResult_getAsLongLong(result) : 0;
  if (result) {
    clang->EvalResult_dispose(result);
  }
  *value = (uint32_t)number;
  return is_integer && number >= INT32_MIN && number <= UINT32_MAX;
}

typedef struct {
  Describer *self;
  Entity *entity;
  unsigned implied_marks;
} Attributes;

static enum CXChildVisitResult visit_attribute(CXCursor cursor, CXCursor parent,
                                               CXClientData data) {
  (void)parent;
  Attributes *const attributes = data;
  const unsigned mark = cursor.kind == CXCursor_CUDAHostAttr       ? MARK_HOST
                        : cursor.kind == CXCursor_CUDADeviceAttr   ? MARK_DEVICE
                        : cursor.kind == CXCursor_CUDAGlobalAttr   ? MARK_GLOBAL
                        : cursor.kind == CXCursor_CUDASharedAttr   ? MARK_SHARED
                        : cursor.kind == CXCursor_CUDAConstantAttr ? MARK_CONSTANT
                                                                   : 0;
  // An attribute that the compiler has added has no place.
  if (mark && attributes->self->clang->getCursorLocation(cursor).int_data) {
    attributes->entity->marks |= (uint8_t)mark;
  }
  attributes->implied_marks |= mark;
  const bool may_precede =
      (cursor.kind >= CXCursor_FirstAttr && cursor.kind <= CXCursor_LastAttr) ||
      (cursor.kind >= CXCursor_TemplateTypeParameter &&
       cursor.kind <= CXCursor_TemplateTemplateParameter);
  return may_precede ? CXChildVisit_Continue : CXChildVisit_Break;
}

static EntityKind entity_kind(CXCursor declaration) {
  switch (declaration.kind) {
  case CXCursor_VarDecl:
    return ENTITY_VARIABLE;
  case CXCursor_ParmDecl:
    return ENTITY_PARAMETER;
  case CXCursor_FieldDecl:
    return ENTITY_FIELD;
  case CXCursor_FunctionDecl:
  case CXCursor_CXXMethod:
  case CXCursor_Destructor:
  case CXCursor_ConversionFunction:
  case CXCursor_FunctionTemplate:
    return ENTITY_FUNCTION;
  case CXCursor_Constructor:
    return ENTITY_CONSTRUCTOR;
  case CXCursor_TemplateTypeParameter:
    return ENTITY_TYPE_PARAMETER;
  case CXCursor_EnumDecl:
  case CXCursor_TypedefDecl:
  case CXCursor_TypeAliasDecl:
    return ENTITY_TYPE;
  default:
    return is_record(declaration) || is_class_template(declaration) ? ENTITY_TYPE : ENTITY_OTHER;
  }
}

static void describe_function(Describer *self, CXCursor function, unsigned implied_marks,
                              Entity *entity) {
  const Libclang *const clang = self->clang;
  entity->side = (uint8_t)(!(implied_marks & (MARK_DEVICE | MARK_GLOBAL)) ? SIDE_HOST
                           : implied_marks & MARK_HOST                    ? SIDE_BOTH
                                                                          : SIDE_DEVICE);
  entity->is_inline = clang->Cursor_isFunctionInlined(function);
  entity->is_explicit = clang->CXXMethod_isExplicit(function);
  // The attribute shows only in the spelling of the type.
  entity->never_returns =
      strstr(libclang_string(self->draft.arena, clang,
                             clang->getTypeSpelling(clang->getCursorType(function))),
             "noreturn") != NULL;
}

// A name that was not resolved still has an owner if all of its candidates have the same one.
static Place describe_candidates(Describer *self, CXCursor candidates) {
  const unsigned count = self->clang->getNumOverloadedDecls(candidates);
  const Place first =
      count ? describe_entity(self, self->clang->getOverloadedDecl(candidates, 0)) : 0;
  const bool is_own = described_entity(self, first)->owner == OWNER_PROJECT;
  for (unsigned i = 1; i < count; i++) {
    if ((owner_of(self, self->clang->getOverloadedDecl(candidates, i)) == OWNER_PROJECT) !=
        is_own) {
      return 0;
    }
  }
  return first;
}

// extern "C" is no scope.
static CXCursor scope_of(const Describer *self, CXCursor declaration) {
  do {
    declaration = self->clang->getCursorSemanticParent(declaration);
  } while (declaration.kind == CXCursor_LinkageSpec || declaration.kind == CXCursor_UnexposedDecl);
  return declaration;
}

static bool is_declaration(CXCursor cursor) {
  return cursor.kind <= CXCursor_LastDecl ||
         (cursor.kind >= CXCursor_FirstExtraDecl && cursor.kind <= CXCursor_LastExtraDecl) ||
         cursor.kind == CXCursor_LabelStmt;
}

// An invalid declaration keeps a type that was found, such as that of an array with a bad
// initialiser.
static Place declared_type(Describer *self, CXCursor declaration) {
  const Place place = describe_type(self, self->clang->getCursorType(declaration));
  const Type *core = described_type(self, place);
  while (core->element && core->kind != TYPE_FUNCTION) {
    core = type_element(core);
  }
  return core->kind == TYPE_INTEGER && self->clang->isInvalidDeclaration(declaration) ? 0 : place;
}

Place describe_entity(Describer *self, CXCursor declaration) {
  const Libclang *const clang = self->clang;
  if (declaration.kind == CXCursor_OverloadedDeclRef) {
    return describe_candidates(self, declaration);
  }
  const void *const key = declaration.data[declaration.kind == CXCursor_LabelStmt];
  const Place *const known =
      is_declaration(declaration) ? recall(&self->entities, key) : &(Place){0};
  if (known) {
    return *known;
  }
  const CXCursor scope = scope_of(self, declaration);
  const Place outer_place = describe_entity(self, scope);
  const Entity outer = *described_entity(self, outer_place);
  const char *const name = name_of(self, declaration);
  // A constructor of a template is spelled with the template's parameters.
  const Text bare_name = {name, declaration.kind == CXCursor_Constructor ? strcspn(name, "<")
                                                                         : strlen(name)};
  const bool is_pattern =
      is_class_template(declaration) || declaration.kind == CXCursor_FunctionTemplate;
  Entity entity = {.path = outer.path * 31 + text_hash(bare_name),
                   .kind = (uint8_t)entity_kind(declaration),
                   .owner = (uint8_t)owner_of(self, declaration),
                   .is_global = scope.kind == CXCursor_TranslationUnit ||
                                (scope.kind == CXCursor_EnumDecl && outer.is_global),
                   .is_member = is_record(scope) || is_class_template(scope),
                   .is_pattern = is_pattern || outer.is_pattern,
                   .is_template = is_pattern || outer.is_template ||
                                  exists(clang->getSpecializedCursorTemplate(declaration))};
  Attributes attributes = {self, &entity, 0};
  // A visit to a namespace or a class would load all of its members from the precompiled header.
  const bool can_have_marks = entity.kind >= ENTITY_VARIABLE && entity.kind <= ENTITY_CONSTRUCTOR;
  if (can_have_marks &&
      (clang->Cursor_hasAttrs(declaration) || declaration.kind == CXCursor_FunctionTemplate)) {
    clang->visitChildren(declaration, visit_attribute, &attributes);
  }
  if (entity.kind == ENTITY_FUNCTION || entity.kind == ENTITY_CONSTRUCTOR) {
    describe_function(self, declaration, attributes.implied_marks, &entity);
  }
  entity.is_static = can_have_marks && clang->getCursorLinkage(declaration) != CXLinkage_External;
  const Place type = declared_type(self, declaration);
  if (entity.kind == ENTITY_VARIABLE && described_type(self, type)->is_const &&
      type_is_number(described_type(self, type))) {
    entity.has_value = describe_value(self, declaration, &entity.value);
  }
  Draft *const draft = &self->draft;
  const Place place = remember_place(self, &self->entities, key, draft_add(draft, sizeof entity));
  *(Entity *)draft_at(draft, place) = entity;
  draft_link(draft, place + offsetof(Entity, type), type);
  draft_link(draft, place + offsetof(Entity, name), draft_string(draft, name));
  if (outer.name) {
    draft_link(draft, place + offsetof(Entity, scope),
               (size_t)((ptrdiff_t)(outer_place + offsetof(Entity, name)) + outer.name));
  }
  return place;
}
