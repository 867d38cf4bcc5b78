// Reports the uses of cuda::barrier in which some threads arrive and others wait. They hang on AMD
// when both kinds share a wave. A barrier at which all arrive and wait together is safe.
#include "rules/facts.h"

// Nobody waits on a token that is thrown away.
static bool is_discarded(const Token *member) {
  const Token *const close = token_partner(member + 1);
  if (!close || close[1].symbol != ';') {
    return false;
  }
  for (const Token *token = syntax_statement_start(member); token < member; token++) {
    if (token->symbol == '=' || token_is(token, "return")) {
      return false;
    }
  }
  return true;
}

static void check_arrival(RuleContext *context, const Token *member) {
  if (!syntax_is_member_access(member) || member[1].symbol != '(' ||
      !rule_unit_includes(context, "libcudacxx") ||
      facts_have_owner(context, member, OWNER_PROJECT)) {
    return;
  }
  if (token_is(member, "arrive_and_drop")) {
    rule_report(context, member, "wave-deadlock", SEVERITY_WARNING,
                "on AMD this can hang while other lanes of the same wave wait at the barrier",
                "Let whole groups of 64 threads leave the barrier together.");
  } else if (is_discarded(member)) {
    rule_report(context, member, "wave-deadlock", SEVERITY_WARNING,
                "on AMD this can hang if the threads that wait for it are in another branch of the "
                "same wave",
                "Give producers and consumers whole groups of 64 threads each.");
  }
}

const Rule SPLIT_BARRIER_RULE = {.name = "split_barrier",
                                 .phase = PHASE_REWRITE,
                                 .words = "arrive arrive_and_drop",
                                 .word = check_arrival};
