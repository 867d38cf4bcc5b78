// The branches of a conditional may each open the same bracket, so only one of them counts.
#include "lex/brackets.h"

static bool is_switched_off(const Directive *branch) {
  const Token *const test = branch->hash + 2;
  return test + 1 == branch->end && token_is(test, "0");
}

// Each branch starts with the brackets that were open at the #if, since branches often open
// the same bracket in different ways.
Token *brackets_after_directive(Arena *arena, BracketBranches *branches, const Directive *directive,
                                Token *open) {
  if (directive->kind == DIRECTIVE_IF) {
    array_push(arena, branches,
               (BracketBranch){.open_before = open, .is_switched_off = is_switched_off(directive)});
  }
  if (directive->kind <= DIRECTIVE_IF || branches->count == 0) {
    return open;
  }
  BracketBranch *const top = &branches->items[branches->count - 1];
  if (!top->settled) {
    top->settled = !top->is_switched_off;
    top->open_after = top->settled ? open : top->open_before;
  }
  top->is_switched_off = is_switched_off(directive);
  if (directive->kind != DIRECTIVE_ENDIF) {
    return top->open_before;
  }
  branches->count--;
  return top->open_after;
}
