// A program's operator may be for a class that derives from a vector, or that a vector converts to.
// HIP's own operators take such operands as they are, and win over one that needs a conversion. So
// the conversion is written out: `scaled * 2` becomes `scaled * (float)2`.
#include "rules/facts.h"
#include "rules/vectors/vector_type.h"

#define SYMBOLS "+ - * / % & | ^ << >> == != += -= *= /= %= &= |= ^= <<= >>="

// A class's bases are its first parts.
static bool is_or_extends_vector(const Node *operand) {
  const Type *type = node_type(node_written(operand));
  while (type->kind == TYPE_RECORD && type->base_count > 0) {
    type = type_part(type, 0);
  }
  return vector_type_rank(type) > 0;
}

// The parameter that this operand is converted to, or NULL.
static const Type *conversion_of(const Node *value) {
  const Node *const operand = node_converted(value);
  const Node *const call = node_parent(operand);
  if (!operand->is_operand || call->kind != NODE_CALL || !node_argument(call, 1)) {
    return NULL;
  }
  const Entity *const callee = node_entity(call);
  const Text name = text_of(node_name(call));
  if (callee->owner != OWNER_PROJECT || !text_starts_with(name, "operator") ||
      !text_among(text_slice(name, strlen("operator"), name.length), SYMBOLS) ||
      !(is_or_extends_vector(node_argument(call, 0)) ||
        is_or_extends_vector(node_argument(call, 1)))) {
    return NULL;
  }
  // own_operators.c marks the operators that take a plain vector.
  const Type *const function = link_type(&callee->type);
  for (size_t i = 0; !callee->is_member && i < function->part_count; i++) {
    if (vector_type_rank(type_part(function, i))) {
      return NULL;
    }
  }
  const Type *const wanted = node_wanted_type(operand);
  const Type *const given = node_type(value);
  return type_is_known(wanted) && type_is_known(given) && wanted->identity != given->identity &&
                 (type_is_number(wanted) ||
                  (operand != value && (type_is_number(given) || vector_type_rank(given))))
             ? wanted
             : NULL;
}

static bool is_converted(RuleContext *context, const Node *value) {
  (void)context;
  return conversion_of(value) != NULL;
}

// NULL for a class whose bare name may not lead to it here.
static const char *spelling_of(RuleContext *context, const Node *value, const Type *type) {
  static const char *const INTEGERS[] = {[1] = "char", [2] = "short", [4] = "int"};
  if (type->kind == TYPE_FLOAT) {
    return type->length == sizeof(float) ? "float" : "double";
  }
  if (type->kind == TYPE_INTEGER && type->length < sizeof(uint64_t)) {
    return rule_format(context, "%s%s",
                       !type->is_signed    ? "unsigned "
                       : type->length == 1 ? "signed "
                                           : "",
                       INTEGERS[type->length]);
  }
  const Entity *const constructor = node_entity(node_converted(value));
  const Node *const declared = link_follow(&constructor->node);
  return constructor->kind == ENTITY_CONSTRUCTOR && !constructor->is_template && declared &&
                 node_parent(declared) && node_entity(node_parent(declared))->is_global
             ? link_string(&type->name)
             : NULL;
}

static void write_conversion(RuleContext *context, const Node *value) {
  const char *const type = spelling_of(context, value, conversion_of(value));
  const Token *const first = node_tokens(context, value).first;
  if (type) {
    node_cast(context, value, type);
  } else {
    rule_report(context, first, "vector-operator", SEVERITY_WARNING,
                "HIP's operator for vectors may be called here in place of the program's, which "
                "needs a conversion of this operand",
                "Cast the operand to the type of the operator's parameter.");
  }
}

const Rule OPERANDS_RULE = {.name = "operands",
                            .phase = PHASE_REWRITE,
                            .kinds = EXPRESSION_BITS,
                            .match = is_converted,
                            .apply = write_conversion,
                            .wraps_value = true,
                            .advice = "Cast the operand to the type of the operator's parameter, "
                                      "or HIP's operator for vectors is called in its place."};
