// <nv/target>'s tests of the compute capability, which are decided as those of __CUDA_ARCH__ are.
#include "index/guard.h"
#include "rules/rule.h"

#include <stdlib.h>

#define PROVIDES "NV_PROVIDES_SM_"
#define EXACTLY "NV_IS_EXACTLY_SM_"
#define FEATURE "NV_HAS_FEATURE_SM_"

enum { MOST_CASES = 8 }; // as in compat/target.h

// Whether other code runs in kernels where this test fails.
static bool has_alternative(RuleContext *context, const Token *test) {
  const Token *const open = token_enclosing(test);
  if (!open || !open->to_partner) {
    return true;
  }
  const TokenRanges arguments = syntax_split(context->scratch, open, token_partner(open));
  if (!token_is(open - 1, "NV_DISPATCH_TARGET")) {
    return arguments.count != 2;
  }
  for (size_t i = 0; i < arguments.count; i += 2) {
    if (arguments.items[i].first > test && !token_is(arguments.items[i].first, "NV_IS_HOST")) {
      return true;
    }
  }
  return false;
}

static void decide_test(RuleContext *context, const Token *test) {
  const Text text = token_text(test);
  const bool provides = text_starts_with(text, PROVIDES);
  const bool is_exact = text_starts_with(text, EXACTLY);
  if ((!provides && !is_exact && !text_starts_with(text, FEATURE)) || test[1].symbol != ',') {
    return;
  }
  const unsigned long asked =
      strtoul(text_find(text, "_SM_") + strlen("_SM_"), NULL, 10) * 10; // as __CUDA_ARCH__
  const unsigned arch = guard_arch(context->options->compute_capability);
  bool holds = provides ? arch >= asked : is_exact && arch == asked;
  // Code with nothing in its place must not vanish.
  holds = holds || (provides && !has_alternative(context, test));
  rule_wrap(context, (TokenRange){test, test + 1}, holds ? "CU2HIP_HOLDS(" : "CU2HIP_FAILS(", ")");
  rule_need_header(context, test, COMPAT_FOLDER "/target.h");
  if (!holds && !has_alternative(context, test)) {
    rule_report(context, test, "arch-branch", SEVERITY_WARNING,
                rule_format(context, "%.*s fails on AMD, and nothing runs in place of its code",
                            TEXT_ARGS(text)),
                "add a case for NV_IS_DEVICE");
  }
}

static void decide_tests(RuleContext *context) {
  if (!rule_project_spells(context, "NV_IF_TARGET") &&
      !rule_project_spells(context, "NV_IF_ELSE_TARGET") &&
      !rule_project_spells(context, "NV_DISPATCH_TARGET")) {
    return;
  }
  for (const Token *token = context->source->tokens; token->kind != TOKEN_END; token++) {
    if (token_is(token, "NV_DISPATCH_TARGET") &&
        syntax_argument_count(context->scratch, token) > 2 * MOST_CASES + 1) {
      rule_report(context, token, "unmapped-api", SEVERITY_ERROR,
                  "cu2hip's NV_DISPATCH_TARGET takes at most 8 cases",
                  "move the later cases into a second one, under NV_ANY_TARGET");
    } else if (token->kind == TOKEN_NAME) {
      decide_test(context, token);
    }
  }
}

const Rule TARGETS_RULE = {.name = "targets", .phase = PHASE_REWRITE, .file = decide_tests};
