// What the atomics and barriers of the compat headers lack, where no name of its own tells:
// objects of 16 bytes, and waits with a time limit.
#include "rules/facts.h"
#include "rules/side.h"

#define WIDE_ATOMICS                                                                               \
  "atomicCAS atomicCAS_block atomicCAS_system atomicExch atomicExch_block atomicExch_system"
#define TIMED_WAITS                                                                                \
  "try_wait_for try_wait_until try_wait_parity_for try_wait_parity_until try_acquire_for "         \
  "try_acquire_until consumer_wait_for consumer_wait_until"

#define WIDE_RECORDS "float4 int4 uint4 double2 long2 ulong2 longlong2 ulonglong2 cuDoubleComplex"
#define WIDE_TYPES "__int128 __int128_t __uint128_t " WIDE_RECORDS

enum { WIDE_BYTES = 16 };

// `cuda::atomic<float4>`.
static bool is_wide_object(const Token *name) {
  const Token *const type = name + 2 + token_is(name + 2, "unsigned");
  const Token *const first = syntax_qualified_start(name);
  return name[1].symbol == '<' && token_among(type, WIDE_TYPES) &&
         token_symbol_in(type + 1, ",>") && token_is(first + token_is(first, "::"), "cuda");
}

static bool is_wide_call(const RuleContext *context, const Token *name) {
  const FactList addresses = facts_arguments(context, name, 0);
  array_each (const Fact, address, &addresses) {
    const Type *const type = type_element(node_type(address->node));
    if (type_is_toolkit(type, WIDE_RECORDS) ||
        (type->kind == TYPE_RECORD && type->owner == OWNER_PROJECT &&
         facts_have_owner(context, name, OWNER_TOOLKIT)) ||
        (type->kind == TYPE_INTEGER && type->length == WIDE_BYTES)) {
      return !facts_have_owner(context, name, OWNER_PROJECT);
    }
  }
  return false;
}

static bool may_be_timed_wait(RuleContext *context, const Token *name) {
  return syntax_is_member_access(name) && rule_unit_includes(context, "libcudacxx");
}

static void check_name(RuleContext *context, const Token *name) {
  if (!token_among(name, TIMED_WAITS)) {
    if (token_among(name, WIDE_ATOMICS) ? is_wide_call(context, name) : is_wide_object(name)) {
      rule_report(context, name, "unmapped-api", SEVERITY_ERROR,
                  "AMD GPUs have no atomic operation on 16 bytes",
                  "pack the value into 8 bytes, or guard it with a lock");
    }
  } else if (may_be_timed_wait(context, name) && !facts_have_owner(context, name, OWNER_PROJECT) &&
             (side_at(context, name) == SIDE_DEVICE ||
              facts_have_owner(context, name, OWNER_TOOLKIT) ||
              facts_have_error(context, name, "in 'cuda::"))) {
    rule_report(context, name, "unmapped-api", SEVERITY_ERROR,
                rule_format(context, "cu2hip's libcu++ has no %.*s", TEXT_ARGS(token_text(name))),
                "poll the form with no time limit, and read wall_clock64() in the loop");
  }
}

static Cue cue_limit(RuleContext *context, const Token *name) {
  const bool is_likely = token_among(name, TIMED_WAITS)
                             ? may_be_timed_wait(context, name)
                             : rule_unit_spells(context, WIDE_RECORDS) ||
                                   text_contains(context->source->text, "int128");
  return is_likely ? CUE_CLEAR : CUE_NONE;
}

const Rule SYNC_LIMITS_RULE = {.name = "sync_limits",
                               .phase = PHASE_REWRITE,
                               .words = "atomic atomic_ref " WIDE_ATOMICS " " TIMED_WAITS,
                               .word = check_name,
                               .cues = WIDE_ATOMICS " " TIMED_WAITS,
                               .cue = cue_limit};
