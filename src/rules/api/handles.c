// Texture objects, FFT plans and some other handles are integers in CUDA, and pointers of distinct
// types in HIP. So a handle gets a cast where it is used as a number or as another kind of handle,
// and so does a number that becomes a handle.
#include "rules/cue.h"
#include "rules/facts.h"

#define HANDLES                                                                                    \
  "cudaTextureObject_t cudaSurfaceObject_t CUtexObject CUsurfObject cufftHandle "                  \
  "CUmemGenericAllocationHandle"
#define ARITHMETIC "* / % + - << >> & ^ | < > <= >="

// What HIP calls this type if it is a handle, or else NULL.
static const char *handle_name(const RuleContext *context, const Type *type) {
  return type->kind == TYPE_INTEGER && type_is_alias(type, HANDLES)
             ? rule_hip_name(context, text_of(link_string(&type->alias)))
             : NULL;
}

// The result of arithmetic on handles keeps their typedef, and is a number all the same.
static bool is_computed(const Node *node) {
  node = node_bare(node);
  return node_is_binary(node, ARITHMETIC) ||
         (node->kind == NODE_UNARY && text_among(text_of(node_operator(node)), "+ - ~"));
}

// A template's arguments lose their typedefs, so a plain integer that has come through an instance,
// or from there through `auto`, may be a handle.
static bool shows_typedefs(const RuleContext *context, const Node *node) {
  node = node_bare(node);
  while (node->size > 1 && (node->kind == NODE_SUBSCRIPT || string_is(node_operator(node), "*"))) {
    node = node_bare(node + 1);
  }
  const Entity *const entity = node_entity(node);
  const Token *const declared = node_token(context, link_follow(&entity->node));
  return !node->in_instance && !(declared && syntax_head_has(declared, "auto decltype")) &&
         (node->kind == NODE_CAST || (entity->owner == OWNER_PROJECT && !entity->is_template));
}

// As node_wanted_type, also in braces, in a member's initialiser, in a cast and beside a handle in
// ?:.
static const Type *wanted_type(const RuleContext *context, const Node *value) {
  const Node *const parent = node_parent(value);
  switch (parent->kind) {
  case NODE_LIST:
    return node_element_type(value);
  case NODE_VARIABLE:
    return node_entity(parent)->kind == ENTITY_FIELD && value->at > parent->at
               ? node_type(parent)
               : node_wanted_type(value);
  case NODE_FUNCTION:
    return node_entity(value - 1)->kind == ENTITY_FIELD ? node_type(value - 1) : &UNKNOWN_TYPE;
  case NODE_CONDITIONAL: {
    const Node *const other = node_operand(parent, value == node_operand(parent, 1) ? 2 : 1);
    return value != parent + 1 && other && !handle_name(context, node_type(value))
               ? node_type(other)
               : &UNKNOWN_TYPE;
  }
  case NODE_CAST: {
    // The other casts turn a pointer into a number that holds it, and back.
    const Token *const keyword = node_token(context, parent);
    const Type *const to = node_type(parent);
    return (keyword && token_is(keyword, "static_cast")) || to->kind == TYPE_FLOAT ||
                   (to->length < sizeof(void *) && !handle_name(context, to))
               ? to
               : &UNKNOWN_TYPE;
  }
  default:
    return node_wanted_type(value);
  }
}

static bool goes_to_number(const RuleContext *context, const Node *value) {
  const Node *const parent = node_parent(value);
  if (is_computed(parent) || parent->kind == NODE_SWITCH || parent->kind == NODE_SUBSCRIPT ||
      (node_is_binary(parent, "+= -= |= &= ^=") && value != parent + 1)) {
    return true;
  }
  const Node *target = parent->kind == NODE_RETURN   ? node_function(parent)
                       : node_is_binary(parent, "=") ? parent + 1
                                                     : parent;
  target = parent->kind == NODE_LIST ? node_parent(parent) : target;
  const Type *const wanted = wanted_type(context, value);
  // A struct may be a template's instance, whose members have lost their typedefs.
  if (parent->kind == NODE_LIST &&
      (node_type(parent)->kind == TYPE_RECORD || !target || target->kind != NODE_VARIABLE)) {
    return false;
  }
  return wanted->kind == TYPE_FLOAT ||
         (wanted->kind == TYPE_INTEGER && !type_is_alias(wanted, HANDLES) && target &&
          !node_is_binary(parent, "== !=") && shows_typedefs(context, target));
}

// The type to cast this value to, or NULL.
static const char *cast_for(const RuleContext *context, const Node *value) {
  const Type *const type = node_type(value);
  const Type *const wanted = wanted_type(context, value);
  if (type->kind == TYPE_POINTER) {
    const char *const from = handle_name(context, type_element(type));
    const char *const to =
        from && wanted->kind == TYPE_POINTER ? handle_name(context, type_element(wanted)) : NULL;
    return to && !string_is(from, to) ? rule_format(context, "%s *", to) : NULL;
  }
  const char *const from = is_computed(value) ? NULL : handle_name(context, type);
  const char *const to =
      wanted->is_reference && !wanted->is_const ? NULL : handle_name(context, wanted);
  if (from && to) {
    return string_is(from, to) ||
                   (node_is_binary(node_parent(value), "== !=") && value == node_parent(value) + 1)
               ? NULL
               : to;
  }
  if (from) {
    return !goes_to_number(context, value) ? NULL
           : type->is_signed               ? "long long"
                                           : "unsigned long long";
  }
  // A literal 0 is a null pointer already.
  const bool is_null = node_bare(value)->kind == NODE_LITERAL && value->value == 0;
  return to && !is_null &&
                 (value->has_value || is_computed(value) || shows_typedefs(context, value))
             ? to
             : NULL;
}

static bool is_changed_in_place(const RuleContext *context, const Node *value) {
  const Node *const parent = node_parent(value);
  return value == parent + 1 && handle_name(context, node_type(value)) &&
         text_among(text_of(node_operator(parent)), "++ -- += -= |= &= ^= <<= >>=");
}

static bool needs_cast(RuleContext *context, const Node *value) {
  const TypeKind kind = node_type(value)->kind;
  const Node *const parent = node_parent(value);
  return (kind == TYPE_INTEGER || kind == TYPE_POINTER) && parent &&
         parent->kind != NODE_PARENTHESES && value->kind != NODE_LIST &&
         (cast_for(context, value) || is_changed_in_place(context, value));
}

static void cast_value(RuleContext *context, const Node *value) {
  if (is_changed_in_place(context, value)) {
    const char *const hip = handle_name(context, node_type(value));
    rule_report(context, node_tokens(context, value).first, "integer-handle", SEVERITY_ERROR,
                rule_format(context, "%s is a pointer in HIP, and takes no arithmetic", hip),
                rule_format(context,
                            "compute it in an unsigned long long, and cast the result to %s", hip));
  } else {
    node_cast(context, value, cast_for(context, value));
  }
}

static bool is_beside_number(const Token *use) {
  const Token *const operand = use + 2 + (use[2].symbol == '-');
  return token_among(use + 1, "& | ^ << >> < > <= >=") ||
         (token_among(use + 1, "= == !=") && operand->kind == TOKEN_NUMBER &&
          !token_is(operand, "0"));
}

static Cue cue_handle(RuleContext *context, const Token *type) {
  return type[1].symbol == ')' && type[-1].symbol == '('
             ? CUE_CLEAR
             : cue_by_variable(context, type, is_beside_number);
}

const Rule HANDLES_RULE = {.name = "handles",
                           .phase = PHASE_REWRITE,
                           .cues = HANDLES,
                           .cue = cue_handle,
                           .needs = HANDLES,
                           .kinds = EXPRESSION_BITS,
                           .match = needs_cast,
                           .apply = cast_value,
                           .wraps_value = true,
                           .advice = "This handle is a pointer in HIP. Cast it where it is given."};
