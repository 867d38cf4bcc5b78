// Wraps the arguments of CUB's algorithms that hipCUB takes less freely than CUB: the scratch
// memory of a device-wide one, and the decomposer of a radix sort. See compat/cub_device.h.
#include "rules/facts.h"
#include "rules/names/names.h"

static bool is_plain_argument(TokenRange argument) {
  return argument.first < argument.end && !token_among(argument.end - 1, "... __VA_ARGS__") &&
         !token_is_edge(argument.first) && !token_is_edge(argument.end - 1);
}

// DeviceScan::ExclusiveSum(scratch, bytes, ...)
static void align_scratch(RuleContext *context, const Token *algorithms) {
  const Token *const function = algorithms + 2 + token_is(algorithms + 2, "template");
  const Token *const open = token_is(algorithms + 1, "::") ? syntax_call_open(function) : NULL;
  if (!open || token_is(algorithms - 2, "hipcub") || token_is(algorithms - 2, "cu2hip_cub") ||
      !rule_unit_includes(context, "cub") || facts_have_owner(context, algorithms, OWNER_PROJECT)) {
    return;
  }
  const TokenRanges arguments = syntax_split(context->scratch, open, token_partner(open));
  rule_need_header(context, algorithms, COMPAT_FOLDER "/cub_device.h");
  if (arguments.count < 3 || !is_plain_argument(arguments.items[0]) ||
      !is_plain_argument(arguments.items[1])) {
    return;
  }
  const TokenRange scratch = arguments.items[0];
  if (scratch.first + 1 < scratch.end || !token_among(scratch.first, "NULL nullptr 0")) {
    rule_wrap(context, scratch, "cu2hip_cub::aligned(", ")");
  }
  rule_wrap(context, arguments.items[1], "cu2hip_cub::padded(", ")");
}

// A radix sort takes no other function object, and none of its other arguments is a struct of the
// project's with no members.
static bool is_decomposer(RuleContext *context, const Node *node) {
  (void)context;
  const Type *const type = node_type(node);
  const Node *const call = node_parent(node);
  if (!node->is_operand || !call || call->kind != NODE_CALL || type->kind != TYPE_RECORD ||
      type->owner != OWNER_PROJECT || !type->is_aggregate || type->part_count > 0) {
    return false;
  }
  const Entity *const callee = node_entity(call);
  return callee->owner == OWNER_TOOLKIT && text_starts_with(text_of(node_name(call)), "Sort") &&
         text_among(text_of(link_string(&callee->scope)), "BlockRadixSort DeviceRadixSort");
}

static void wrap_decomposer(RuleContext *context, const Node *node) {
  node_wrap(context, node, "cu2hip_cub::decomposer(", ")");
  const Token *const token = node_tokens(context, node).first;
  if (token) {
    rule_need_header(context, token, COMPAT_FOLDER "/cub_keys.h");
  }
}

static Cue cue_radix_sort(RuleContext *context, const Token *name) {
  (void)name;
  return text_contains(context->source->text, "tuple") ? CUE_CLEAR : CUE_FAINT;
}

const Rule CUB_CALLS_RULE = {
    .name = "cub_calls",
    .phase = PHASE_REWRITE,
    .words = "DeviceAdjacentDifference DeviceCopy DeviceHistogram DeviceMemcpy DeviceMerge "
             "DeviceMergeSort DevicePartition DeviceRadixSort DeviceReduce DeviceRunLengthEncode "
             "DeviceScan DeviceSegmentedRadixSort DeviceSegmentedReduce DeviceSegmentedSort "
             "DeviceSelect",
    .word = align_scratch,
    .cues = "BlockRadixSort DeviceRadixSort",
    .cue = cue_radix_sort,
    .kinds = EXPRESSION_BITS,
    .match = is_decomposer,
    .apply = wrap_decomposer,
    .advice = "Return a hipcub::tuple from the decomposer.",
    .wraps_value = true};
