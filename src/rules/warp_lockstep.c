// Reports what no compat header can keep. Since Volta each NVIDIA thread has a program counter of
// its own, so lanes can wait for one another across branches. The lanes of an AMD wave cannot.
#include "rules/warp_call.h"

static bool mentions_lane(const Token *open) {
  for (const Token *token = open; token < token_partner(open); token++) {
    uint64_t value = 0;
    const bool is_thread =
        token_is(token, "tid") || (token_is(token, "x") && token_is(token - 2, "threadIdx"));
    const bool is_low_bits =
        constant_literal(token + 2, &value) && value <= 32 && token_symbol_in(token + 1, "%&");
    if ((warp_name_mentions(token, "lane") && !warp_name_mentions(token, "plane") &&
         !warp_name_mentions(token, "lanes")) ||
        (is_thread && is_low_bits)) {
      return true;
    }
  }
  return false;
}

static const Token *find_whole_warp_call(RuleContext *context, const Token *first,
                                         const Token *last) {
  for (const Token *token = first; token < last; token++) {
    if (token->entry && token_among(token, WARP_MASKED_CALLS)) {
      const TokenRanges arguments = warp_call_arguments(context, token);
      if (arguments.count == 0 || warp_mask_is_full(context, arguments.items[0])) {
        return token;
      }
    }
  }
  return NULL;
}

// A call for the whole warp in both branches of a test of the lane.
static void check_branches(RuleContext *context, const Token *keyword) {
  const Token *const open = keyword + 1;
  if (open->symbol != '(' || !open->to_partner || !mentions_lane(open)) {
    return;
  }
  const Token *const end = syntax_statement_last(token_partner(open) + 1);
  const Token *const call =
      token_is(end + 1, "else") ? find_whole_warp_call(context, token_partner(open), end) : NULL;
  if (call && find_whole_warp_call(context, end + 1, syntax_statement_last(end + 1))) {
    rule_report(context, call, "divergent-warp-call", SEVERITY_WARNING,
                "lanes in the two branches meet at this call on NVIDIA; on AMD one branch runs "
                "after the other",
                "Move the call out of the branches, so that all lanes make it at one place.");
  }
}

static bool is_for_one_thread(const Token *token) {
  for (const Token *brace = syntax_enclosing_brace(token); brace;
       brace = syntax_enclosing_brace(brace)) {
    const Token *const open = brace[-1].symbol == ')' ? token_partner(brace - 1) : NULL;
    if (open && token_is(open - 1, "if") && !mentions_lane(open) &&
        text_contains(token_span(open, brace), "==")) {
      return true;
    }
  }
  return false;
}

// while (atomicCAS(&lock, 0, 1) != 0);
static void check_spin_lock(RuleContext *context, const Token *atomic) {
  const Token *const open = token_enclosing(atomic);
  if (!open || open->symbol != '(' || !open->to_partner || !token_is(open - 1, "while")) {
    return;
  }
  const Token *const body = token_partner(open) + 1;
  const bool ends_do_loop = open[-2].symbol == '}' && open[-2].to_partner &&
                            token_is(token_partner(open - 2) - 1, "do") && open[-3].symbol != '{';
  const bool only_waits = body->symbol == ';' || (body->symbol == '{' && body[1].symbol == '}');
  if (only_waits && !ends_do_loop && !is_for_one_thread(atomic)) {
    rule_report(
        context, atomic, "warp-spin-lock", SEVERITY_WARNING,
        "if two threads of one AMD wave want this lock, the one that gets it never leaves the loop",
        "Take the lock, use it and release it inside one pass of the loop.");
  }
}

static void check_class_width(RuleContext *context, const Token *name) {
  TokenRange width;
  uint64_t lanes;
  if (context->options->warp == WARP_32 && warp_class_width(context, name, &width) &&
      width.end == width.first + 1 && constant_literal(width.first, &lanes) &&
      (lanes & (lanes - 1)) != 0) {
    rule_report(context, width.first, "odd-warp-width", SEVERITY_ERROR,
                "hipCUB fits only one warp of this width into a 64-lane wave, where CUB has two",
                "Round the width up to a power of two, and pass the number of valid items.");
  }
}

static void check_word(RuleContext *context, const Token *token) {
  if (token_among(token, "atomicCAS atomicExch")) {
    check_spin_lock(context, token);
  } else {
    check_class_width(context, token);
  }
}

static void check_file(RuleContext *context) {
  const Source *const source = context->source;
  const Token *checked = source->tokens;
  array_each (const Token *, name, &source->mapped) {
    const bool is_candidate =
        *name >= checked && (*name)->start[0] == '_' && token_among(*name, WARP_MASKED_CALLS);
    const Token *const body = is_candidate ? syntax_function_body(*name) : NULL;
    if (!body || !body->to_partner) {
      continue;
    }
    checked = token_partner(body);
    for (const Token *token = body; token < checked; token++) {
      if (token_is(token, "if")) {
        check_branches(context, token);
      }
    }
  }
}

const Rule WARP_LOCKSTEP_RULE = {
    .words = "atomicCAS atomicExch WarpReduce WarpScan", .word = check_word, .file = check_file};
