// --warp=native: a warp is a whole wave, of 32 or 64 lanes. Masks become the 64-bit ones that HIP's
// own functions take, and each place that counts on 32 lanes is reported.
#include "rules/facts.h"
#include "rules/warp/lanes.h"
#include "rules/warp/warp_call.h"

#define GIVES_MASK "__activemask __ballot __ballot_sync __match_any_sync __match_all_sync"
#define WIDEN "(unsigned long long)"

static void report(RuleContext *context, const Token *token, const char *message,
                   const char *advice) {
  rule_report(context, token, "assumes-warp-32", SEVERITY_WARNING, message, advice);
}

static bool is_wide_already(TokenRange mask) {
  const Text text = token_span(mask.first, mask.end - 1);
  uint64_t value;
  return text_starts_with(text, WIDEN) ||
         (token_among(mask.first, GIVES_MASK) && token_partner(mask.first + 1) == mask.end - 1) ||
         (warp_literal(mask.first, &value) && value > UINT32_MAX);
}

// HIP checks that a mask names exactly the lanes that are there, so all ones would fail in a wave
// that is not full.
static void widen_mask(RuleContext *context, const Token *name, TokenRanges arguments) {
  const TokenRange mask = arguments.items[0];
  if (mask.first == mask.end || token_is(mask.first, "__VA_ARGS__") || is_wide_already(mask)) {
    return;
  }
  if (!warp_mask_is_full(context, name)) {
    rule_wrap(context, mask, WIDEN "(", ")");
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

// `__popc(__ballot(p))`, and `unsigned mask = __ballot(p)`.
static bool is_cut(const Node *call) {
  const Node *const parent = node_parent(call);
  const Type *const wanted = node_wanted_type(call);
  return parent && (node_calls_toolkit(parent, "__popc __ffs __clz __brev __fns") ||
                    ((!node_is_expression(parent) || node_is_binary(parent, "=")) &&
                     wanted->kind == TYPE_INTEGER && wanted->length < sizeof(uint64_t)));
}

static bool is_constant(const Node *node, uint32_t value) {
  return node->has_value && node->value == value && node_entity(node)->owner != OWNER_TOOLKIT;
}

// The 16 or 32 in the head of a loop around a shuffle that has no width.
static const Node *loop_bound(const Node *shuffle) {
  const Node *loop =
      node_argument(shuffle, node_calls_toolkit(shuffle, WARP_SHUFFLES) ? 3 : 2) ? NULL : shuffle;
  while (loop && loop->kind != NODE_FOR) {
    loop = node_parent(loop);
  }
  for (const Node *part = loop; loop && part < node_last_child(loop); part++) {
    if (part->size == 1 && (is_constant(part, WARP_SIZE / 2) || is_constant(part, WARP_SIZE))) {
      return part;
    }
  }
  return NULL;
}

static bool counts_threads(const Node *value) {
  value = node_bare(value);
  return lanes_step(value) == 1 || (value->kind == NODE_MEMBER && value->size > 1 &&
                                    string_is(node_name(value + 1), "blockDim"));
}

// The constant of `threadIdx.x % 32`, `thread >> 5` and the like.
static const Node *warp_divisor(const Node *split) {
  const Node *const right = node_last_child(split);
  const uint32_t wanted = node_is_binary(split, "% /")  ? WARP_SIZE
                          : node_is_binary(split, "&")  ? WARP_SIZE - 1
                          : node_is_binary(split, ">>") ? 5
                                                        : 0;
  return wanted && right && is_constant(node_bare(right), wanted) && counts_threads(split + 1)
             ? node_bare(right)
             : NULL;
}

static bool assumes_32(RuleContext *context, const Node *node) {
  return context->options->warp == WARP_NATIVE &&
         (node->kind == NODE_BINARY ? warp_divisor(node) != NULL
          : node_calls_toolkit(node, GIVES_MASK)
              ? is_cut(node)
              : node_calls_toolkit(node, WARP_SHUFFLES " " WARP_OLD_SHUFFLES) && loop_bound(node));
}

static void report_assumption(RuleContext *context, const Node *node) {
  const Node *const number = node->kind == NODE_BINARY              ? warp_divisor(node)
                             : node_calls_toolkit(node, GIVES_MASK) ? node
                                                                    : loop_bound(node);
  const Token *const place = node_token(context, node_token(context, number) ? number : node);
  if (node->kind == NODE_BINARY) {
    report(context, place, "this takes a warp to have 32 lanes",
           "Use warpSize, which is 64 on AMD's data-centre GPUs.");
  } else if (number == node) {
    report(context, place, "a 64-bit lane mask is cut to 32 bits here",
           "Keep it in an unsigned long long, and use __popcll, __ffsll and __clzll on it.");
  } else {
    report(context, place, "this loop covers 32 lanes, and its shuffle spans a whole wave",
           "Bound it by warpSize, or give the shuffle a width of 32.");
  }
}

static void check_word(RuleContext *context, const Token *token) {
  TokenRange width;
  if (context->options->warp != WARP_NATIVE) {
    return;
  }
  if (warp_class_width(context, token, &width) && width.first == width.end) {
    report(context, token, "its width is now that of a wave",
           "Give it a width of 32, or size what surrounds it by warpSize.");
  } else if (token->entry && token_among(token, WARP_MASKED_CALLS) &&
             rule_is_cuda_name(context, token)) {
    const TokenRanges arguments = warp_call_arguments(context, token);
    if (arguments.count > 0) {
      widen_mask(context, token, arguments);
    }
  }
}

static Cue cue_native(RuleContext *context, const Token *token) {
  (void)token;
  return context->options->warp == WARP_NATIVE ? CUE_CLEAR : CUE_NONE;
}

// Without a warp function, 32 is only a number that gives the same results on any GPU.
const Rule WARP_NATIVE_RULE = {.name = "warp_native",
                               .phase = PHASE_REWRITE,
                               .words = WARP_CALLS " " WARP_CLASSES,
                               .word = check_word,
                               .cues = WARP_CALLS " warpSize " WARP_CLASSES,
                               .cue = cue_native,
                               .needs = WARP_CALLS " warpSize cub",
                               .kinds = NODE_BIT(NODE_BINARY) | NODE_BIT(NODE_CALL),
                               .match = assumes_32,
                               .apply = report_assumption};
