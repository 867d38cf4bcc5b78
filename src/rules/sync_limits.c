// What the atomics and barriers of the compat headers lack, where no name of its own tells:
// objects of 16 bytes, and waits with a time limit.
#include "rules/declared_type.h"
#include "rules/side.h"

#define WIDE_ATOMICS                                                                               \
  "atomicCAS atomicCAS_block atomicCAS_system atomicExch atomicExch_block atomicExch_system"
#define TIMED_WAITS                                                                                \
  "try_wait_for try_wait_until try_wait_parity_for try_wait_parity_until try_acquire_for "         \
  "try_acquire_until consumer_wait_for consumer_wait_until"

static bool is_wide(const Token *type) {
  return type && token_among(type, "__int128 __int128_t __uint128_t float4 int4 uint4 double2 "
                                   "long2 ulong2 longlong2 ulonglong2 cuDoubleComplex");
}

static bool is_of_libcu(const Token *type) {
  const Token *const first = type ? syntax_qualified_start(type) : NULL;
  return first && token_is(first + token_is(first, "::"), "cuda");
}

static bool is_wide_atomic(RuleContext *context, const Token *name) {
  if (token_among(name, "atomic atomic_ref")) {
    const Token *const type = name + 2 + token_is(name + 2, "unsigned");
    return name[1].symbol == '<' && is_wide(type) && token_symbol_in(type + 1, ",>") &&
           is_of_libcu(name);
  }
  if (name[1].symbol != '(' || !name[1].to_partner) {
    return false;
  }
  const TokenRanges arguments = syntax_split(context->scratch, name + 1, token_partner(name + 1));
  if (!arguments.count || !is_wide(declared_type_of(arguments.items[0]))) {
    return false;
  }
  // The program may have an overload of its own.
  array_each (ProjectFile *const, file, rule_related_files(context)) {
    array_each (const DeviceFunction, function, &(*file)->summary.device_functions) {
      if (text_equal(function->name, token_text(name))) {
        return false;
      }
    }
  }
  return !rule_own_name(context, token_text(name));
}

static void check_name(RuleContext *context, const Token *name) {
  if (!token_among(name, TIMED_WAITS)) {
    if (is_wide_atomic(context, name)) {
      rule_report(context, name, "unmapped-api", SEVERITY_ERROR,
                  "AMD GPUs have no atomic operation on 16 bytes",
                  "pack the value into 8 bytes, or guard it with a lock");
    }
  } else if (syntax_is_member_access(name) && rule_unit_includes(context, "libcudacxx") &&
             (side_at(name) == SIDE_DEVICE ||
              is_of_libcu(declared_type_of((TokenRange){name - 2, name - 1})))) {
    rule_report(context, name, "unmapped-api", SEVERITY_ERROR,
                rule_format(context, "cu2hip's libcu++ has no %.*s", TEXT_ARGS(token_text(name))),
                "poll the form with no time limit, and read wall_clock64() in the loop");
  }
}

const Rule SYNC_LIMITS_RULE = {.words = "atomic atomic_ref " WIDE_ATOMICS " " TIMED_WAITS,
                               .word = check_name};
