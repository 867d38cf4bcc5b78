// Reports kernels whose warps have roles and wait for one another. Two warps share a 64-lane wave,
// which runs their branches one after the other.
#include "lex/namesakes.h"
#include "rules/warp_call.h"

enum { WAVE_SIZE = 64, WARP_SIZE = 32, LONGEST_BRANCH = 4000 };

// How many threads one step of this name stands for. 0 where all threads of a block agree on it.
static uint64_t threads_a_step(const Token *name) {
  if (token_among(name, "tid threadIdx") || warp_name_mentions(name, "lane")) {
    return 1;
  }
  const bool is_warp = token_among(name, "warp wid") ||
                       (warp_name_mentions(name, "warp") && warp_name_mentions(name, "id"));
  return is_warp ? WARP_SIZE : 0;
}

static bool may_split_wave(const RuleContext *context, const Token *open) {
  const Token *const close = token_partner(open);
  const Token *const comparison = open + (open[2].symbol == '.' ? 4 : 2);
  uint64_t bound = 0;
  if (comparison < close && token_among(comparison, "< >=") && threads_a_step(open + 1) &&
      constant_product(context->source, (TokenRange){comparison + 1, close}, &bound)) {
    return bound * threads_a_step(open + 1) % WAVE_SIZE != 0;
  }
  for (const Token *token = open; token < close; token++) {
    if (threads_a_step(token)) {
      return true;
    }
  }
  return false;
}

static bool has_barrier(const Token *first, const Token *last) {
  for (const Token *token = first; token < last && token - first < LONGEST_BRANCH; token++) {
    if (token_is(token, "__syncthreads")) {
      return true;
    }
  }
  return false;
}

// Reported at the first barrier of an else branch.
static void check_barrier(RuleContext *context, const Token *barrier) {
  const Token *open = syntax_enclosing_brace(barrier);
  for (size_t depth = 0; open && depth < SYNTAX_REACH;
       open = syntax_enclosing_brace(open), depth++) {
    const Token *const head = syntax_statement_start(open);
    const Token *const other =
        token_is(head, "else") && head[-1].symbol == '}' ? token_partner(head - 1) : NULL;
    const Token *const test = other && other[-1].symbol == ')' ? token_partner(other - 1) : NULL;
    if (test && token_is(test - 1, "if") && may_split_wave(context, test) &&
        has_barrier(other, head) && !has_barrier(open, barrier)) {
      rule_report(context, barrier, "wave-deadlock", SEVERITY_WARNING,
                  "threads meet at two different __syncthreads calls, and an AMD wave that takes "
                  "both branches counts twice",
                  "Move the call out of the branches, or split them at a multiple of 64 threads.");
      return;
    }
  }
}

// `while (flag == 0);` on a variable that this __shared__ declares.
static void check_polling(RuleContext *context, const Token *shared) {
  const Token *name = shared + 1;
  while (name[1].kind == TOKEN_NAME) {
    name++;
  }
  bool is_volatile = false;
  for (const Token *word = syntax_statement_start(shared); word < name; word++) {
    is_volatile |= token_is(word, "volatile");
  }
  const Token *const body = syntax_enclosing_brace(shared);
  for (const Token *use = name;
       body && (use = namesake_after(context->source, use, body + body->to_partner));) {
    const Token *open = token_enclosing(use);
    const bool is_atomic = open && text_starts_with(token_text(open - 1), "atomic") &&
                           !token_among(open - 1, "atomicCAS atomicExch");
    open = is_atomic ? token_enclosing(open) : open;
    if (!open || !open->to_partner || !token_is(open - 1, "while") || !(is_volatile || is_atomic)) {
      continue;
    }
    const Token *const after = token_partner(open) + 1;
    const bool ends_do_loop = open[-2].symbol == '}' && open[-2].to_partner < -1 &&
                              token_is(token_partner(open - 2) - 1, "do");
    if (!ends_do_loop &&
        (after->symbol == ';' || (after->symbol == '{' && after->to_partner == 1))) {
      rule_report(context, use, "wave-deadlock", SEVERITY_WARNING,
                  "on AMD this never ends if the thread that it waits for is in the same wave",
                  "Split the roles at a multiple of 64 threads.");
    }
  }
}

static void check_word(RuleContext *context, const Token *word) {
  (token_is(word, "__shared__") ? check_polling : check_barrier)(context, word);
}

const Rule WARP_ROLES_RULE = {.words = "__syncthreads __shared__", .word = check_word};
