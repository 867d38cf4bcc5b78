// HIP has atomicAdd and its kin for fewer types than CUDA. The rest are overloads in a compat
// header, which is brought in wherever one of these is called.
#include "lex/declaration.h"
#include "rules/side.h"

#define ADDED_TYPES                                                                                \
  "half half2 __half __half2 nv_half nv_half2 __nv_half __nv_half2 nv_bfloat16 nv_bfloat162 "      \
  "__nv_bfloat16 __nv_bfloat162 float2 float4"

// atomicAdd is in most kernels, and its overloads are all for types that a unit must spell.
static bool may_lack_overload(RuleContext *context, const Token *call) {
  return token_among(call, "atomicAdd atomicAdd_system")
             ? rule_unit_spells(context, ADDED_TYPES)
             : !token_is(call, "atomicCAS") || context->options->rocm < VERSION(7, 2);
}

static void provide_overloads(RuleContext *context, const Token *call) {
  if (call[1].symbol == '(' && !syntax_is_member_access(call) && may_lack_overload(context, call) &&
      declaration_at(context->source, call).what == DECLARES_NOTHING &&
      side_is_cuda_file(context)) {
    rule_need_header(context, call, COMPAT_FOLDER "/atomics.h");
  }
}

const Rule ATOMIC_TYPES_RULE = {
    .name = "atomic_types",
    .phase = PHASE_REWRITE,
    .words = "atomicAdd atomicAdd_system atomicAnd atomicAnd_system atomicOr atomicOr_system "
             "atomicXor atomicXor_system atomicCAS",
    .word = provide_overloads,
};
