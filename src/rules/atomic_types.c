// HIP has atomicAdd and its kin for fewer types than CUDA. The rest are overloads in a compat
// header, which is brought in unless the tokens show that a call cannot need it.
#include "lex/declaration.h"
#include "rules/declared_type.h"
#include "rules/rule.h"

static const char *const HALF_TYPES[] = {
    "half",      "half2",      "__half",      "__half2",      "nv_half",       "nv_half2",
    "__nv_half", "__nv_half2", "nv_bfloat16", "nv_bfloat162", "__nv_bfloat16", "__nv_bfloat162"};

static bool unit_has_halves(RuleContext *context) {
  for (size_t i = 0; i < countof(HALF_TYPES); i++) {
    if (rule_unit_spells(context, HALF_TYPES[i])) {
      return true;
    }
  }
  return false;
}

static bool has_word(const Token *type, const char *words) {
  for (; token_among(type, "int unsigned signed long short"); type--) {
    if (token_among(type, words)) {
      return true;
    }
  }
  return false;
}

static bool is_built_in(const Token *type) {
  return type &&
         token_among(
             type,
             "int unsigned signed long short float double uint int32_t uint32_t uint64_t size_t");
}

static bool may_need_overload(RuleContext *context, const Token *call, TokenRange address) {
  const Token *const type = declared_type_of(address);
  if (token_among(call, "atomicAdd atomicAdd_system")) {
    const bool is_element =
        token_among(address.end - 1, "x y z w") && syntax_is_member_access(address.end - 1);
    return !is_built_in(type) &&
           (unit_has_halves(context) || (!is_element && (rule_unit_spells(context, "float2") ||
                                                         rule_unit_spells(context, "float4"))));
  }
  if (token_is(call, "atomicCAS")) {
    return context->options->rocm < VERSION(7, 2) &&
           (!is_built_in(type) || has_word(type, "short"));
  }
  return !is_built_in(type) || (has_word(type, "long") && !has_word(type, "unsigned"));
}

static void provide_overloads(RuleContext *context, const Token *call) {
  const Token *const open = call + 1;
  if (open->symbol != '(' || !open->to_partner || syntax_is_member_access(call) ||
      declaration_at(context->source, call).what != DECLARES_NOTHING) {
    return;
  }
  const TokenRanges arguments = syntax_split(context->scratch, open, token_partner(open));
  if (arguments.count > 0 && may_need_overload(context, call, arguments.items[0])) {
    rule_need_header(context, call, COMPAT_FOLDER "/atomics.h");
  }
}

const Rule ATOMIC_TYPES_RULE = {
    .words = "atomicAdd atomicAdd_system atomicAnd atomicAnd_system atomicOr atomicOr_system "
             "atomicXor atomicXor_system atomicCAS",
    .word = provide_overloads,
};
