// libclang has one kind, UnexposedExpr, for implicit conversions, temporaries, designators and what
// it has recovered from an error. They are told apart here by their children and their types.
#include "sema/walk.h"

#include <stddef.h>

enum { NO_PARENT = UINT32_MAX };

// What a cursor's children need to know of what lies around them.
typedef struct {
  Describer *describer;
  Map *functions; // the places of those seen so far: a second one there is an instance
  uint32_t parent;
  CXCursor cursor; // the parent's
  int next_argument;
  int argument_count;
  const void *initialiser;
  CXSourceRange range; // the parent's
  Side side;
  bool in_pattern;
  bool in_instance;
  bool in_table; // of numbers, whose literals no rule reads
} Scope;

typedef struct {
  CXCursor first;
  unsigned count;
} Children;

static bool is_expression(CXCursor cursor) {
  return cursor.kind >= CXCursor_FirstExpr && cursor.kind <= CXCursor_LastExpr;
}

static NodeKind node_kind(CXCursor cursor) {
  static const uint8_t KINDS[] = {
      [CXCursor_FunctionDecl] = NODE_FUNCTION,
      [CXCursor_CXXMethod] = NODE_FUNCTION,
      [CXCursor_Constructor] = NODE_FUNCTION,
      [CXCursor_Destructor] = NODE_FUNCTION,
      [CXCursor_ConversionFunction] = NODE_FUNCTION,
      [CXCursor_FunctionTemplate] = NODE_FUNCTION,
      [CXCursor_VarDecl] = NODE_VARIABLE,
      [CXCursor_ParmDecl] = NODE_VARIABLE,
      [CXCursor_FieldDecl] = NODE_VARIABLE,
      [CXCursor_StructDecl] = NODE_RECORD,
      [CXCursor_ClassDecl] = NODE_RECORD,
      [CXCursor_UnionDecl] = NODE_RECORD,
      [CXCursor_ClassTemplate] = NODE_RECORD,
      [CXCursor_ClassTemplatePartialSpecialization] = NODE_RECORD,
      [CXCursor_CompoundStmt] = NODE_BLOCK,
      [CXCursor_IfStmt] = NODE_IF,
      [CXCursor_SwitchStmt] = NODE_SWITCH,
      [CXCursor_CaseStmt] = NODE_CASE,
      [CXCursor_DefaultStmt] = NODE_CASE,
      [CXCursor_ForStmt] = NODE_FOR,
      [CXCursor_CXXForRangeStmt] = NODE_FOR,
      [CXCursor_WhileStmt] = NODE_WHILE,
      [CXCursor_DoStmt] = NODE_DO,
      [CXCursor_ReturnStmt] = NODE_RETURN,
      [CXCursor_BreakStmt] = NODE_BREAK,
      [CXCursor_GotoStmt] = NODE_JUMP,
      [CXCursor_IndirectGotoStmt] = NODE_JUMP,
      [CXCursor_ContinueStmt] = NODE_JUMP,
      [CXCursor_CXXTryStmt] = NODE_TRY,
      [CXCursor_DeclRefExpr] = NODE_NAME,
      [CXCursor_MemberRefExpr] = NODE_MEMBER,
      [CXCursor_IntegerLiteral] = NODE_LITERAL,
      [CXCursor_FloatingLiteral] = NODE_LITERAL,
      [CXCursor_CharacterLiteral] = NODE_LITERAL,
      [CXCursor_CXXBoolLiteralExpr] = NODE_LITERAL,
      [CXCursor_CallExpr] = NODE_CALL,
      [CXCursor_CStyleCastExpr] = NODE_CAST,
      [CXCursor_CXXStaticCastExpr] = NODE_CAST,
      [CXCursor_CXXReinterpretCastExpr] = NODE_CAST,
      [CXCursor_CXXFunctionalCastExpr] = NODE_CAST,
      [CXCursor_InitListExpr] = NODE_LIST,
      [CXCursor_CXXParenListInitExpr] = NODE_PARENTHESISED_LIST,
      [CXCursor_ParenExpr] = NODE_PARENTHESES,
      [CXCursor_UnaryOperator] = NODE_UNARY,
      [CXCursor_BinaryOperator] = NODE_BINARY,
      [CXCursor_CompoundAssignOperator] = NODE_BINARY,
      [CXCursor_ConditionalOperator] = NODE_CONDITIONAL,
      [CXCursor_ArraySubscriptExpr] = NODE_SUBSCRIPT,
      [CXCursor_LambdaExpr] = NODE_LAMBDA,
      [CXCursor_CXXThrowExpr] = NODE_THROW,
  };
  const enum CXCursorKind kind = cursor.kind;
  return kind < countof(KINDS) && KINDS[kind]                      ? (NodeKind)KINDS[kind]
         : is_expression(cursor)                                   ? NODE_EXPRESSION
         : kind >= CXCursor_FirstStmt && kind <= CXCursor_LastStmt ? NODE_STATEMENT
         : kind >= CXCursor_FirstRef && kind <= CXCursor_LastRef   ? NODE_REFERENCE
                                                                   : NODE_DECLARATION;
}

static enum CXChildVisitResult count_child(CXCursor cursor, CXCursor parent, CXClientData data) {
  (void)parent;
  Children *const children = data;
  children->first = children->count++ ? children->first : cursor;
  return children->count > 1 ? CXChildVisit_Break : CXChildVisit_Continue;
}

// Before C++17 a temporary is copied too. libclang names no constructor for that copy.
static bool is_copy(const Libclang *clang, CXCursor call) {
  const CXCursor callee = clang->getCursorReferenced(call);
  if (callee.kind >= CXCursor_FirstInvalid && callee.kind <= CXCursor_LastInvalid) {
    return clang->Cursor_getNumArguments(call) == 1;
  }
  return callee.kind == CXCursor_Constructor && (clang->CXXConstructor_isCopyConstructor(callee) ||
                                                 clang->CXXConstructor_isMoveConstructor(callee));
}

// The expression inside the implicit conversions, temporaries and copies around it.
static CXCursor unwrap(const Libclang *clang, CXCursor cursor, Children *children) {
  while (cursor.kind == CXCursor_UnexposedExpr ||
         (cursor.kind == CXCursor_CallExpr && is_copy(clang, cursor))) {
    children->count = 0;
    clang->visitChildren(cursor, count_child, children);
    if (children->count != 1 || !is_expression(children->first) ||
        clang->getCursorType(cursor).kind == CXType_Dependent) {
      break;
    }
    cursor = children->first;
  }
  return cursor;
}

static void set_place(Describer *describer, Node *node, CXSourceLocation anchor,
                      CXSourceRange range) {
  const Libclang *const clang = describer->clang;
  CXFile file = NULL;
  clang->getSpellingLocation(anchor, &file, NULL, NULL, &node->at);
  node->file = describe_file(describer, file)->id;
  clang->getFileLocation(clang->getRangeStart(range), &file, NULL, NULL, &node->start);
  node->range_file = describe_file(describer, file)->id;
  clang->getFileLocation(clang->getRangeEnd(range), &file, NULL, NULL, &node->end);
  node->end = describe_file(describer, file)->id == node->range_file ? node->end : node->start;
}

static bool take_operand(Scope *scope, CXCursor child) {
  const Libclang *const clang = scope->describer->clang;
  if (scope->next_argument < scope->argument_count &&
      clang->Cursor_getArgument(scope->cursor, (unsigned)scope->next_argument).data[1] ==
          child.data[1]) {
    scope->next_argument++;
    return true;
  }
  return child.data[1] == scope->initialiser;
}

static enum CXChildVisitResult find_call_operator(CXCursor cursor, CXCursor parent,
                                                  CXClientData data) {
  (void)parent;
  *(CXCursor *)data = cursor;
  return node_kind(cursor) == NODE_FUNCTION ? CXChildVisit_Break : CXChildVisit_Continue;
}

static void set_entity(Describer *describer, Node *node, CXCursor cursor) {
  const Libclang *const clang = describer->clang;
  CXCursor named = cursor;
  if (node->kind == NODE_LAMBDA) {
    clang->visitChildren(clang->getTypeDeclaration(clang->getCursorType(cursor)),
                         find_call_operator, &named);
  } else if (node->kind == NODE_REFERENCE || node->kind == NODE_NAME || node->kind == NODE_MEMBER ||
             node->kind == NODE_CALL || cursor.kind == CXCursor_UsingDeclaration) {
    named = cursor.kind == CXCursor_OverloadedDeclRef ? cursor : clang->getCursorReferenced(cursor);
  }
  node->entity = (Link)describe_entity(describer, named);
  node->kind =
      node->kind == NODE_CALL && named.kind == CXCursor_Constructor ? NODE_CONSTRUCT : node->kind;
}

static Place type_of_entity(const Describer *describer, Place entity) {
  const Link link = described_entity(describer, entity)->type;
  return link ? (Place)((Link)(entity + offsetof(Entity, type)) + link) : 0;
}

static void set_type(const Scope *scope, Node *node, CXCursor cursor) {
  Describer *const describer = scope->describer;
  const Place entity = (Place)node->entity;
  const EntityKind kind = described_entity(describer, entity)->kind;
  const bool names_object = kind >= ENTITY_VARIABLE && kind <= ENTITY_FIELD;
  // A variable whose declaration has no fact gives none where it is used.
  if (node->kind == NODE_FUNCTION || node->kind == NODE_LAMBDA || node->kind == NODE_VARIABLE ||
      (names_object && !type_of_entity(describer, entity))) {
    node->type = (Link)type_of_entity(describer, entity);
  } else if (node->kind < NODE_BLOCK || node_is_expression(node)) {
    node->type = (Link)describe_type(describer, describer->clang->getCursorType(cursor));
  }
  // What clang has recovered from an error is dependent too, and braces that fill nothing are void.
  const TypeKind found = described_type(describer, (Place)node->type)->kind;
  if (found == TYPE_VOID && node->kind == NODE_LIST) {
    node->type = scope->in_pattern ? (Link)describer->dependent_type : 0;
  } else if ((found == TYPE_DEPENDENT || cursor.kind == CXCursor_UnexposedExpr) &&
             !scope->in_pattern) {
    node->type = 0;
  }
}

// An operator has a type only if its operands have, and can only be constant if they are.
static void finish_expression(Describer *describer, Node *node, CXCursor cursor) {
  const bool is_operator = node->kind >= NODE_PARENTHESES && node->kind <= NODE_SUBSCRIPT;
  const Entity *const entity = described_entity(describer, (Place)node->entity);
  bool may_be_constant = is_operator || node->kind == NODE_CAST || node->kind == NODE_LITERAL ||
                         (node->kind == NODE_NAME && entity->kind == ENTITY_OTHER);
  node_each (operand, node) {
    if (node_is_expression(operand)) {
      node->type = is_operator && !operand->type ? 0 : node->type;
      may_be_constant &= operand->has_value;
    }
  }
  if (entity->has_value) {
    node->has_value = true;
    node->value = entity->value;
  } else if (may_be_constant || cursor.kind == CXCursor_UnaryExpr) {
    const Type *const type = described_type(describer, (Place)node->type);
    node->has_value = type_is_number(type) && type->kind != TYPE_FLOAT &&
                      describe_value(describer, cursor, &node->value);
  }
}

// `auto` has no more of a type than its initialiser has.
static void finish_variable(const Describer *describer, Node *node, CXCursor cursor) {
  const Node *const initialiser = node_argument(node, 0);
  if (initialiser && !initialiser->type &&
      describer->clang->getCursorType(cursor).kind == CXType_Auto) {
    node->type = 0;
    draft_link(&describer->draft, (Place)node->entity + offsetof(Entity, type), 0);
  }
}

// libclang gives an instance the place of its template, which has come before it.
static bool is_instance(const Scope *scope, CXSourceLocation location) {
  Arena *const arena = scope->describer->draft.arena;
  unsigned *const key = arena_new(arena, unsigned, 1);
  *key = location.int_data;
  void **const slot = map_slot(arena, scope->functions, (Text){(const char *)key, sizeof *key});
  const bool was_seen = *slot != NULL;
  *slot = key;
  return was_seen;
}

// What the node's children inherit. A declaration counts as within itself.
static Scope enter(const Scope *outer, Node *node, CXCursor cursor, CXSourceLocation location) {
  Describer *const describer = outer->describer;
  const Libclang *const clang = describer->clang;
  const Entity *const entity = described_entity(describer, (Place)node->entity);
  Scope scope = {.describer = describer,
                 .functions = outer->functions,
                 .parent = (uint32_t)describer->draft.nodes.count,
                 .cursor = cursor,
                 .side = outer->side,
                 .in_pattern = outer->in_pattern,
                 .in_instance = outer->in_instance};
  if (node->kind == NODE_FUNCTION || node->kind == NODE_RECORD) {
    scope.in_instance |= entity->is_template && is_instance(outer, location);
    scope.in_pattern = entity->is_pattern;
    node->is_definition = clang->isCursorDefinition(cursor);
  }
  // For nvcc a lambda with no mark runs where the function around it does.
  if (node->kind == NODE_FUNCTION || (node->kind == NODE_LAMBDA && entity->marks)) {
    scope.side = entity->side;
  } else if (node->kind == NODE_CALL || node->kind == NODE_CONSTRUCT) {
    scope.argument_count = clang->Cursor_getNumArguments(cursor);
  } else if (node->kind == NODE_VARIABLE) {
    scope.initialiser = clang->Cursor_getVarDeclInitializer(cursor).data[1];
  }
  node->side = (uint8_t)scope.side;
  node->in_pattern = scope.in_pattern;
  node->in_instance = scope.in_instance;
  return scope;
}

// A constructor or a conversion operator that is not written has the range of its operand.
static void mark_conversion(const Scope *outer, const Node *operand, CXSourceRange range) {
  Draft *const draft = &outer->describer->draft;
  if (outer->parent + 1 != draft->nodes.count || outer->parent == NO_PARENT ||
      !node_is_expression(operand) || range.begin_int_data != outer->range.begin_int_data ||
      range.end_int_data != outer->range.end_int_data) {
    return;
  }
  Node *const parent = &draft->nodes.items[outer->parent];
  const char *const name =
      link_string(&described_entity(outer->describer, (Place)parent->entity)->name);
  parent->is_implicit = (parent->kind == NODE_CONSTRUCT && operand->is_operand) ||
                        ((parent->kind == NODE_CALL || parent->kind == NODE_MEMBER) &&
                         text_starts_with(text_of(name), "operator "));
}

// libclang does not visit those of a function's specialisation, and gives them no place.
static void add_template_arguments(const Scope *scope) {
  Describer *const describer = scope->describer;
  Draft *const draft = &describer->draft;
  const int count = describer->clang->Cursor_getNumTemplateArguments(scope->cursor);
  for (int i = 0; i < count; i++) {
    const Place type = describe_type(
        describer, describer->clang->Cursor_getTemplateArgumentType(scope->cursor, (unsigned)i));
    const Node argument = {.kind = NODE_REFERENCE,
                           .size = 1,
                           .to_parent = (uint32_t)draft->nodes.count - scope->parent,
                           .type = (Link)type};
    array_push(draft->arena, &draft->nodes, argument);
  }
}

static enum CXChildVisitResult visit(CXCursor child, CXCursor parent, CXClientData data) {
  (void)parent;
  Scope *const outer = data;
  Describer *const describer = outer->describer;
  const Libclang *const clang = describer->clang;
  Draft *const draft = &describer->draft;
  if (child.kind >= CXCursor_FirstAttr && child.kind < CXCursor_FirstExtraDecl) {
    return CXChildVisit_Continue;
  }
  Node node = {.is_operand = is_expression(child) && take_operand(outer, child)};
  Children children = {.first = child};
  const CXCursor cursor = unwrap(clang, child, &children);
  const bool designates = cursor.kind == CXCursor_UnexposedExpr && children.count > 1 &&
                          clang->getCursorType(cursor).kind == CXType_Void &&
                          outer->cursor.kind == CXCursor_InitListExpr;
  node.kind = (uint8_t)(designates ? NODE_DESIGNATED : node_kind(cursor));
  if (node.kind == NODE_LITERAL && outer->in_table) {
    return CXChildVisit_Continue;
  }
  // A default argument has no place, and the name of a conversion that is not written has none.
  const CXSourceRange range = clang->getCursorExtent(cursor);
  CXSourceLocation location = clang->getCursorLocation(cursor);
  if (!location.int_data && node.kind == NODE_MEMBER) {
    location = clang->getRangeStart(range);
  }
  if (!location.int_data ||
      (outer->parent == NO_PARENT && describe_owner_at(describer, location) != OWNER_PROJECT)) {
    return CXChildVisit_Continue;
  }
  set_place(describer, &node, location, range);
  set_entity(describer, &node, cursor);
  mark_conversion(outer, &node, range);
  Scope scope = enter(outer, &node, cursor, location);
  scope.range = range;
  set_type(&scope, &node, cursor);
  const Type *const type = described_type(describer, (Place)node.type);
  scope.in_table = node.kind == NODE_LIST && type->kind == TYPE_ARRAY &&
                   type_is_number(type_without_extents(type));
  node.symbol = (uint8_t)(node.kind == NODE_BINARY  ? clang->getCursorBinaryOperatorKind(cursor)
                          : node.kind == NODE_UNARY ? clang->getCursorUnaryOperatorKind(cursor)
                                                    : 0);
  node.to_parent = outer->parent == NO_PARENT ? 0 : scope.parent - outer->parent;
  array_push(draft->arena, &draft->nodes, node);
  if (node.kind == NODE_FUNCTION && !node.in_instance) {
    add_template_arguments(&scope);
  }
  if (node.kind != NODE_LITERAL &&
      (node.kind != NODE_REFERENCE || cursor.kind == CXCursor_CXXBaseSpecifier)) {
    clang->visitChildren(cursor, visit, &scope);
  }
  Node *const added = &draft->nodes.items[scope.parent];
  added->size = (uint32_t)draft->nodes.count - scope.parent;
  if (node_is_expression(added)) {
    finish_expression(describer, added, cursor);
  } else if (added->kind == NODE_VARIABLE) {
    finish_variable(describer, added, cursor);
  }
  return CXChildVisit_Continue;
}

void walk_unit(Describer *describer, CXTranslationUnit parsed) {
  describer->dependent_type = draft_add(&describer->draft, sizeof(Type));
  ((Type *)draft_at(&describer->draft, describer->dependent_type))->kind = TYPE_DEPENDENT;
  Map functions = {0};
  Scope scope = {.describer = describer,
                 .functions = &functions,
                 .parent = NO_PARENT,
                 .cursor = describer->clang->getTranslationUnitCursor(parsed)};
  describer->clang->visitChildren(scope.cursor, visit, &scope);
}

void walk_add_error(Describer *describer, NodeKind kind, CXSourceLocation location,
                    const char *message) {
  Draft *const draft = &describer->draft;
  const Place entity = draft_add(draft, sizeof(Entity));
  draft_link(draft, entity + offsetof(Entity, name), draft_string(draft, message));
  ((Entity *)draft_at(draft, entity))->owner = (uint8_t)describe_owner_at(describer, location);
  Node node = {.kind = (uint8_t)kind, .size = 1, .entity = (Link)entity};
  set_place(describer, &node, location,
            (CXSourceRange){{location.ptr_data[0], location.ptr_data[1]},
                            location.int_data,
                            location.int_data});
  array_push(draft->arena, &draft->nodes, node);
  draft->error_count++;
}
