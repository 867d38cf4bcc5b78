// In CUDA a uint3 converts to a dim3 and back; in HIP neither does. This spells the conversion out
// where tokens show both the type of a value and the type that is wanted of it.
#include "lex/declaration.h"
#include "rules/declared_type.h"
#include "rules/evident_type.h"
#include "rules/record_types.h"

#define LAUNCH_FUNCTIONS "cudaLaunchKernel cudaLaunchCooperativeKernel"

typedef enum { TRIPLE_NONE, TRIPLE_UINT3, TRIPLE_DIM3 } Triple;

static Triple triple_named(RuleContext *context, const Token *type) {
  if (!type || !token_among(type, "uint3 make_uint3 dim3") || !type->entry ||
      !rule_is_cuda_name(context, type)) {
    return TRIPLE_NONE;
  }
  return token_is(type, "dim3") ? TRIPLE_DIM3 : TRIPLE_UINT3;
}

// Of `object.name` or `object->name`.
static Triple triple_of_member(RuleContext *context, const Token *name, size_t subscripts) {
  const Token *const object = name - 2;
  const Token *const type = object->kind == TOKEN_NAME && !syntax_is_member_access(object)
                                ? evident_variable_type(object, name[-1].symbol != '.')
                                : NULL;
  const RecordType *const record = type ? record_types_find(context, token_text(type)) : NULL;
  for (size_t i = 0; record && i < record->members.count; i++) {
    const RecordMember *const member = &record->members.items[i];
    if (text_equal(member->name, token_text(name)) && member->dimensions == subscripts) {
      return text_is(member->type, "dim3")    ? TRIPLE_DIM3
             : text_is(member->type, "uint3") ? TRIPLE_UINT3
                                              : TRIPLE_NONE;
    }
  }
  return TRIPLE_NONE;
}

// Of a variable or a member with the subscripts that follow it.
static Triple triple_of_variable(RuleContext *context, const Token *name) {
  size_t subscripts = 0;
  for (const Token *open = name + 1; open->symbol == '[' && open->to_partner;
       open += open->to_partner + 1) {
    subscripts++;
  }
  // A macro's parameters have no type, whatever was declared before it.
  return name->in_directive ? TRIPLE_NONE
         : syntax_is_member_access(name)
             ? triple_of_member(context, name, subscripts)
             : triple_named(context, evident_variable_type(name, subscripts));
}

// Of the variable that this name declares, unless that is a pointer.
static Triple triple_declared(RuleContext *context, const Token *name) {
  return name->kind != TOKEN_NAME || name[-1].symbol == '*'
             ? TRIPLE_NONE
             : triple_named(context, declaration_type_name(name));
}

static Triple triple_assigned(RuleContext *context, const Token *equals) {
  const Token *name = equals - 1;
  while (name->symbol == ']' && name->to_partner) {
    name += name->to_partner - 1;
  }
  if (name->kind != TOKEN_NAME) {
    return TRIPLE_NONE;
  }
  if (syntax_is_member_access(name)) {
    return token_among(name, "gridDim blockDim") && !rule_own_name(context, token_text(name))
               ? TRIPLE_DIM3
               : triple_of_variable(context, name);
  }
  return declaration_type_name(name) ? triple_declared(context, name)
                                     : triple_of_variable(context, name);
}

// Whether this starts the first or the second setting of a launch.
static bool is_launch_size(const Token *value) {
  const Token *token = value - 1;
  if (token->symbol == ',') {
    for (token--; !token_is_edge(token) && !token_symbol_in(token, ",;([{}") &&
                  !token_is(token, "<<<") && value - token < SYNTAX_REACH;
         token--) {
      token += token->to_partner < 0 ? token->to_partner : 0;
    }
  }
  return token_is(token, "<<<") || (token->symbol == '<' && token_is(token - 1, "<<"));
}

// Of the function that this `return` leaves. One in an inner block may be a lambda's.
static Triple triple_returned(RuleContext *context, const Token *keyword) {
  const Token *const body = syntax_function_body(keyword);
  const Token *token =
      body && body == syntax_enclosing_brace(keyword) ? syntax_statement_start(body) : NULL;
  for (; token && token < body && token->symbol != '('; token++) {
    if (token[1].kind == TOKEN_NAME && triple_named(context, token)) {
      return triple_named(context, token);
    }
  }
  return TRIPLE_NONE;
}

static Triple triple_wanted(RuleContext *context, TokenRange value) {
  if (token_is(value.first - 1, "return")) {
    return triple_returned(context, value.first - 1);
  }
  if (is_launch_size(value.first)) {
    return TRIPLE_DIM3;
  }
  if (value.first[-1].symbol == '=') {
    return triple_assigned(context, value.first - 1);
  }
  const Token *const open = token_enclosing(value.first);
  if (!open || open->symbol != '(' || !open->to_partner || open[-1].kind != TOKEN_NAME ||
      !token_symbol_in(value.first - 1, "(,") || !token_symbol_in(value.end, ",)")) {
    return TRIPLE_NONE;
  }
  if (token_among(open - 1, LAUNCH_FUNCTIONS " dim3")) {
    return TRIPLE_DIM3;
  }
  const bool is_alone = open + 1 == value.first && value.end->symbol == ')';
  const Triple constructed = is_alone ? triple_declared(context, open - 1) : TRIPLE_NONE;
  return constructed && declaration_at(context->source, open - 1).what < DECLARES_PROTOTYPE
             ? constructed
             : triple_named(context,
                            evident_parameter_type(context->source, context->scratch, value.first));
}

static void convert_value(RuleContext *context, const Token *first) {
  const Token *const name = syntax_is_member_access(first + 2) ? first + 2 : first;
  const bool is_call = name[1].symbol == '(' && name[1].to_partner;
  const Token *const end = is_call ? token_partner(name + 1) + 1 : declared_type_operand_end(name);
  if (!token_symbol_in(end, ",;)") && !token_among(end, ">>> >>")) {
    return;
  }
  const Triple has = is_call                       ? triple_named(context, name)
                     : declaration_type_name(name) ? TRIPLE_NONE
                                                   : triple_of_variable(context, name);
  const Triple wanted = has ? triple_wanted(context, (TokenRange){first, end}) : TRIPLE_NONE;
  if (wanted && wanted != has) {
    rule_insert_before(context, first,
                       wanted == TRIPLE_DIM3 ? "cu2hip_to_dim3(" : "cu2hip_to_uint3(");
    rule_insert_after(context, end - 1, ")");
    rule_need_header(context, name, COMPAT_FOLDER "/dimensions.h");
  }
}

static void convert_values(RuleContext *context) {
  const bool has_uint3 =
      rule_unit_spells(context, "uint3") || rule_unit_spells(context, "make_uint3");
  if (!has_uint3 || context->file->is_c) {
    return;
  }
  for (const Token *name = context->source->tokens; name->kind != TOKEN_END; name++) {
    if (name->kind == TOKEN_NAME &&
        (token_symbol_in(name - 1, "=(,<") || token_among(name - 1, "<<< return"))) {
      convert_value(context, name);
    }
  }
}

const Rule DIMENSIONS_RULE = {.file = convert_values};
