// Conversions of half and bfloat16 that nvcc accepts and that HIP's classes make ambiguous: between
// the two, from a 64-bit integer to bfloat16, and from a list in braces to a pair that is assigned.
#include "rules/declared_type.h"
#include "rules/evident_type.h"
#include "rules/operand.h"

#define HALVES "half __half nv_half __nv_half "
#define BFLOATS "nv_bfloat16 __nv_bfloat16 "
#define HALF_PAIRS "half2 __half2 nv_half2 __nv_half2 "
#define BFLOAT_PAIRS "nv_bfloat162 __nv_bfloat162"

// The first token of x in (T)x, T(x) or static_cast<T>(x), or NULL.
static const Token *cast_operand(const Token *type) {
  if (type[-1].symbol == '(' && type[1].symbol == ')') {
    return type + 2;
  }
  if (token_is(type - 2, "static_cast") && type[1].symbol == '>' && type[2].symbol == '(') {
    return type + 3;
  }
  return type[1].symbol == '(' ? type + 2 : NULL;
}

static bool is_wide_integer(const Token *type) {
  return token_among(type, "long size_t ptrdiff_t int64_t uint64_t") ||
         (token_is(type, "int") && token_is(type - 1, "long"));
}

// The operand of a cast to this type, if it is a name with nothing but subscripts.
static TokenRange simple_operand(const Token *type) {
  const Token *const name = cast_operand(type);
  const Token *const end =
      name && name->kind == TOKEN_NAME ? declared_type_operand_end(name) : NULL;
  const bool is_whole =
      end && (name[-1].symbol == '(' ? end->symbol == ')' : !token_among(end, "( . -> :: ++ --"));
  return is_whole ? (TokenRange){name, end} : (TokenRange){type, type};
}

// HIP's constructor takes an int through float, which rounds twice above 2^24.
static void round_once(RuleContext *context, const Token *type) {
  const Token *const first = cast_operand(type);
  const Token *const open = first && first->symbol == '(' && first[-1].symbol == ')' ? first
                            : first && first[-1].symbol == '('                       ? first - 1
                                                                                     : NULL;
  const TokenRange operand =
      open && open->to_partner ? (TokenRange){open + 1, token_partner(open)} : simple_operand(type);
  const EvidentType from = evident_type_of(context->source, operand);
  if ((from.type == ARITHMETIC_INT || from.type == ARITHMETIC_UNSIGNED) &&
      (!from.is_literal || token_span(operand.first, operand.end - 1).length > 7) &&
      rule_is_cuda_name(context, type)) {
    operand_wrap(context, operand, "cu2hip_round_once(", ")");
    rule_need_header(context, type, COMPAT_FOLDER "/half_cast.h");
  }
}

static void convert_in_two_steps(RuleContext *context, const Token *type) {
  const TokenRange operand = simple_operand(type);
  const Token *const from = declared_type_of(operand);
  if (!from) {
    return;
  }
  const bool to_bfloat = token_among(type, BFLOATS);
  const bool is_other_kind = token_among(from, to_bfloat ? HALVES : BFLOATS);
  if ((is_other_kind || (to_bfloat && is_wide_integer(from))) && rule_is_cuda_name(context, type)) {
    rule_insert_before(context, operand.first, is_other_kind ? "(float)" : "(double)");
  }
}

// Either type of a cast in a template may turn out to be half or bfloat16.
static void convert_in_templates(RuleContext *context) {
  Map parameters = {0};
  for (const Token *token = context->source->tokens; token->kind != TOKEN_END; token++) {
    if (token->kind != TOKEN_NAME) {
      continue;
    }
    if (token_among(token - 1, "typename class") && token_symbol_in(token - 2, "<,") &&
        token_symbol_in(token + 1, ",>=")) {
      *map_slot(context->scratch, &parameters, token_text(token)) = context;
    }
    const bool is_parameter = map_get(&parameters, token_text(token)) != NULL;
    if (!is_parameter && !(token->entry && token_among(token, HALVES BFLOATS))) {
      continue;
    }
    const TokenRange operand = simple_operand(token);
    const Token *const from = declared_type_of(operand);
    if (from && !text_equal(token_text(from), token_text(token)) &&
        (map_get(&parameters, token_text(from)) ||
         (is_parameter && (token_among(from, HALVES BFLOATS) || is_wide_integer(from))))) {
      operand_wrap(
          context, operand,
          rule_format(context, "cu2hip_castable<%s>(", rule_translated(context, token, token)),
          ")");
      rule_need_header(context, token, COMPAT_FOLDER "/half_cast.h");
    }
  }
}

// x = {a, b};
static void name_assigned_pair(RuleContext *context, const Token *equals) {
  const Token *name = equals - 1;
  while (name->symbol == ']' && name->to_partner) {
    name = token_partner(name) - 1;
  }
  const Token *const first = name - (name[-1].symbol == '*');
  const Token *const before = token_previous(first);
  if (!token_symbol_in(before, ";{})") && !token_is(before, "else")) {
    return;
  }
  const Token *const type = declared_type_of((TokenRange){first, equals});
  // A pointer may be assigned {} too.
  if (!type || !token_among(type, HALF_PAIRS BFLOAT_PAIRS) || !rule_is_cuda_name(context, type) ||
      (type[1].symbol == '*' && first + 1 == equals)) {
    return;
  }
  rule_insert_before(context, equals + 1,
                     token_among(type, HALF_PAIRS) ? "__half2" : "__hip_bfloat162");
}

static void translate_conversions(RuleContext *context) {
  const Token *first_pair = NULL;
  array_each (const Token *, name, &context->source->mapped) {
    if ((*name)->entry->rows[0].kind != KIND_TYPE) {
      continue;
    }
    if (token_among(*name, HALVES BFLOATS)) {
      convert_in_two_steps(context, *name);
      if (token_among(*name, BFLOATS)) {
        round_once(context, *name);
      }
    } else if (!first_pair && token_among(*name, HALF_PAIRS BFLOAT_PAIRS)) {
      first_pair = *name;
    }
  }
  if (rule_unit_spells(context, "__nv_bfloat16") || rule_unit_spells(context, "nv_bfloat16")) {
    convert_in_templates(context);
  }
  for (const Token *token = first_pair; token && token->kind != TOKEN_END; token++) {
    if (token->symbol == '=' && token[1].symbol == '{') {
      name_assigned_pair(context, token);
    }
  }
}

const Rule HALF_CONVERSIONS_RULE = {.file = translate_conversions};
