// Pairs brackets as the scanner meets them. Only scanner.c uses it.
#ifndef CU2HIP_LEX_BRACKETS_H
#define CU2HIP_LEX_BRACKETS_H

#include "lex/source.h"

// An #if that has not met its #endif yet.
typedef struct {
  Token *open_before;   // the bracket that was open at the #if
  Token *open_after;    // the one left open by the branch that counts
  bool is_switched_off; // the latest branch is an #if 0
  bool settled;
} BracketBranch;

typedef ARRAY(BracketBranch) BracketBranches;

static inline int32_t brackets_distance(const Token *from, const Token *open) {
  return open ? (int32_t)(open - from) : 0;
}

static inline Token *brackets_outer(Token *open) {
  return open->to_enclosing ? open + open->to_enclosing : NULL;
}

// Links a ), ] or } to its partner, and returns the bracket that is open after it.
static inline Token *brackets_close(Token *close, Token *open) {
  const char symbol = close->symbol;
  // A brace also ends the round and square brackets that were left open in it.
  while (symbol == '}' && open && open->symbol != '{') {
    open = brackets_outer(open);
  }
  if (open && open->symbol == (symbol == ')' ? '(' : symbol - ('}' - '{'))) {
    close->to_partner = (int32_t)(open - close);
    open->to_partner = -close->to_partner;
    open = brackets_outer(open);
  }
  close->to_enclosing = brackets_distance(close, open);
  return open;
}

// The bracket that is open after a directive, given the one that was open before it.
Token *brackets_after_directive(Arena *arena, BracketBranches *branches, const Directive *directive,
                                Token *open);

#endif
