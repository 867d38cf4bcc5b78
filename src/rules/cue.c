// The shapes of spelling that more than one rule takes for a cue.
#include "rules/cue.h"

#include "lex/namesakes.h"

// Keeps the work linear where a file declares one name again and again.
enum { MOST_USES = 64 };

Cue cue_always_faint(RuleContext *context, const Token *token) {
  (void)context;
  (void)token;
  return CUE_FAINT;
}

Cue cue_always_clear(RuleContext *context, const Token *token) {
  (void)context;
  (void)token;
  return CUE_CLEAR;
}

Cue cue_by_variable(const RuleContext *context, const Token *type, bool (*test)(const Token *use)) {
  const Token *use = type[1].kind == TOKEN_NAME && type[2].symbol != '(' ? type + 1 : NULL;
  for (size_t i = 0; use && i < MOST_USES; i++, use = namesake_after(context->source, use, NULL)) {
    if (test(use)) {
      return CUE_CLEAR;
    }
  }
  return CUE_NONE;
}

bool cue_opens_list(const Token *open) {
  return open->to_partner > 1 && !token_symbol_in(token_partner(open) - 1, ";") &&
         open[-1].symbol != ')' && syntax_brace_kind(open) == BRACE_INITIALIZER;
}
