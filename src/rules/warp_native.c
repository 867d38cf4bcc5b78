// --warp=native: a warp is a whole wave, of 32 or 64 lanes. Masks become the 64-bit ones that HIP's
// own functions take, and each place that counts on 32 lanes is reported.
#include "rules/warp_call.h"

#define GIVES_MASK "__activemask __ballot __ballot_sync __match_any_sync __match_all_sync"
#define WIDEN "(unsigned long long)"

static void report(RuleContext *context, const Token *token, const char *message,
                   const char *advice) {
  rule_report(context, token, "assumes-warp-32", SEVERITY_WARNING, message, advice);
}

static bool is_literal(const Token *token, uint64_t wanted) {
  uint64_t value;
  return constant_literal(token, &value) && value == wanted;
}

static bool is_wide_already(TokenRange mask) {
  const Text text = token_span(mask.first, mask.end - 1);
  uint64_t value;
  return text_starts_with(text, WIDEN) ||
         (token_among(mask.first, GIVES_MASK) && token_partner(mask.first + 1) == mask.end - 1) ||
         (constant_literal(mask.first, &value) && value > UINT32_MAX);
}

// HIP checks that a mask names exactly the lanes that are there, so all ones would fail in a wave
// that is not full.
static void widen_mask(RuleContext *context, const Token *name, TokenRanges arguments) {
  const TokenRange mask = arguments.items[0];
  if (mask.first == mask.end || token_is(mask.first, "__VA_ARGS__") || is_wide_already(mask)) {
    return;
  }
  if (!warp_mask_is_full(context, mask)) {
    rule_insert_before(context, mask.first, WIDEN "(");
    rule_insert_after(context, mask.end - 1, ")");
    report(context, mask.first,
           "this mask has 32 bits, and leaves out the upper half of a 64-lane wave",
           "Compute it as an unsigned long long, with a bit for each of warpSize lanes.");
    return;
  }
  rule_replace(context, mask.first, mask.end - 1, "__activemask()");
  if (context->options->rocm < VERSION(7, 0)) {
    rule_need_header(context, name, COMPAT_FOLDER "/warp_native.h");
  }
  const bool has_width = token_among(name, WARP_SHUFFLES) && arguments.count == 4;
  if (!has_width && !token_is(name, "__syncwarp")) {
    report(context, mask.first, "this mask named 32 lanes, and the call now spans a whole wave",
           "Check that the code around it goes by warpSize, or give a shuffle a width of 32.");
  }
}

static void check_mask_result(RuleContext *context, const Token *name) {
  const bool is_counted =
      name[-1].symbol == '(' && token_among(name - 2, "__popc __ffs __clz __brev __fns");
  const bool is_kept = name[-1].symbol == '=' && !token_is(name - 4, "long") &&
                       token_among(name - 3, "unsigned int uint uint32_t int32_t");
  if (is_counted || is_kept) {
    report(context, name, "a 64-bit lane mask is cut to 32 bits here",
           "Keep it in an unsigned long long, and use __popcll, __ffsll and __clzll on it.");
  }
}

// for (step = 16; ...) or for (...; step < 32; ...) around a shuffle.
static void check_shuffle_loop(RuleContext *context, const Token *shuffle) {
  const Token *start = syntax_statement_start(shuffle);
  const Token *const brace = syntax_enclosing_brace(shuffle);
  const Token *const close = start[-1].symbol == ')' ? start - 1 : brace ? brace - 1 : start;
  const Token *const open = token_is(start, "for") ? start + 1
                            : close->symbol == ')' ? token_partner(close)
                                                   : NULL;
  if (!open || !open->to_partner || !token_is(open - 1, "for")) {
    return;
  }
  for (const Token *token = open + 1; token < token_partner(open); token++) {
    if (is_literal(token, 16) || is_literal(token, 32)) {
      report(context, token, "this loop covers 32 lanes, and its shuffle spans a whole wave",
             "Bound it by warpSize, or give the shuffle a width of 32.");
    }
  }
}

static void check_call(RuleContext *context, const Token *name) {
  const TokenRanges arguments = warp_call_arguments(context, name);
  if (arguments.count > 0 && token_among(name, WARP_MASKED_CALLS)) {
    widen_mask(context, name, arguments);
  }
  if (token_among(name, GIVES_MASK)) {
    check_mask_result(context, name);
  }
  if ((arguments.count == 3 && token_among(name, WARP_SHUFFLES)) ||
      (arguments.count == 2 && token_among(name, WARP_OLD_SHUFFLES))) {
    check_shuffle_loop(context, name);
  }
}

static bool is_thread_number(const Token *last) {
  const Token *const first = last->symbol == ')' && last->to_partner ? token_partner(last)
                             : last[-1].symbol == '.'                ? last - 2
                                                                     : last;
  for (const Token *token = first; token <= last; token++) {
    if (token_among(token, "blockDim tx") || warp_name_mentions(token, "thread") ||
        warp_name_mentions(token, "tid") || warp_name_mentions(token, "lane")) {
      return true;
    }
  }
  return false;
}

// `lane = i % 32`, `threadIdx.x >> 5` and the like.
static bool splits_into_warps(const Token *number) {
  const Token *const sign = number - 1;
  if (!(token_symbol_in(sign, "%/") && is_literal(number, 32)) &&
      !(sign->symbol == '&' && is_literal(number, 31)) &&
      !(token_is(sign, ">>") && is_literal(number, 5))) {
    return false;
  }
  const Token *const assigned = sign[-2].symbol == '=' ? sign - 3 : sign;
  return is_thread_number(sign - 1) || warp_name_mentions(assigned, "lane") ||
         warp_name_mentions(assigned, "warp");
}

// `#define WARP_SIZE 32`, `const int kWarpThreads = 32;` and the like.
static bool defines_warp_size(const Token *number) {
  const Token *name = number - 1;
  name -= name->symbol == '(';
  const bool is_macro = token_is(name - 1, "define");
  name -= name->symbol == '=';
  if (!is_literal(number, 32) || !(is_macro || name[1].symbol == '=') ||
      !warp_name_mentions(name, "warp")) {
    return false;
  }
  return name->length == strlen("warp") || warp_name_mentions(name, "size") ||
         warp_name_mentions(name, "thread") || warp_name_mentions(name, "width") ||
         warp_name_mentions(name, "lane");
}

static void check_word(RuleContext *context, const Token *token) {
  TokenRange width;
  if (context->options->warp != WARP_NATIVE) {
    return;
  }
  if (warp_class_width(context, token, &width) && width.first == width.end) {
    report(context, token, "its width is now that of a wave",
           "Give it a width of 32, or size what surrounds it by warpSize.");
  } else if (token->entry && !token_among(token, WARP_CLASSES) &&
             rule_is_cuda_name(context, token)) {
    check_call(context, token);
  }
}

// Without a warp function, 32 is only a number that gives the same results on any GPU.
static bool unit_uses_warps(RuleContext *context) {
  Text rest = text_of(WARP_CALLS " warpSize"), name;
  while (text_split(&rest, ' ', &name)) {
    if (rule_unit_spells(context, text_copy(context->scratch, name))) {
      return true;
    }
  }
  return rule_unit_includes(context, "cub");
}

static void check_numbers(RuleContext *context) {
  if (context->options->warp != WARP_NATIVE || !unit_uses_warps(context)) {
    return;
  }
  const Source *const source = context->source;
  for (const Token *token = source->tokens; token < source->tokens + source->token_count; token++) {
    if (token->kind == TOKEN_NUMBER && (splits_into_warps(token) || defines_warp_size(token))) {
      report(context, token, "this takes a warp to have 32 lanes",
             "Use warpSize, which is 64 on AMD's data-centre GPUs.");
    }
  }
}

const Rule WARP_NATIVE_RULE = {
    .words = WARP_CALLS " " WARP_CLASSES, .word = check_word, .file = check_numbers};
