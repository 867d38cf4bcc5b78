// A shift by the value's whole width gives 0 on NVIDIA GPUs and the value itself on AMD's. This
// marks the counts that are written so that they can reach it: see compat/shift.h. Those are
// `32 - n`, `n + 1`, and the n of the mask `(1 << n) - 1`.
#include "rules/facts.h"
#include "rules/side.h"

#define SHIFTS "<< >> <<= >>="

static bool has_value(const Node *node, uint32_t value) {
  return node && node->has_value && node->value == value;
}

static bool is_width(const Node *node) {
  return has_value(node, 32) || has_value(node, 64) ||
         (node && node_entity(node_bare(node))->owner == OWNER_TOOLKIT &&
          string_is(node_name(node_bare(node)), "warpSize"));
}

static bool ends_at_width(const Node *count) {
  const Node *const left = node_operand(count, 0);
  return node_is_binary(count, "-")
             ? is_width(left)
             : node_is_binary(count, "+") &&
                   (has_value(left, 1) || has_value(node_operand(count, 1), 1));
}

static bool makes_mask(const Node *shift) {
  const Node *const outer = node_parent(node_with_parentheses(shift));
  const Node *const count = node_bare(node_last_child(shift));
  const bool is_bounded = node_is_binary(count, "% &") && node_last_child(count)->has_value &&
                          node_last_child(count)->value + node_is_binary(count, "&") <=
                              (node_type(shift)->length == sizeof(uint64_t) ? 64 : 32);
  return !is_bounded && node_is_binary(shift, "<<") && has_value(shift + 1, 1) &&
         node_is_binary(outer, "-") && has_value(node_operand(outer, 1), 1);
}

static bool are_same(const Node *a, const Node *b) {
  bool same = a->size == b->size;
  for (size_t i = 0; same && i < a->size; i++) {
    same = a[i].kind == b[i].kind && a[i].symbol == b[i].symbol &&
           node_entity(a + i) == node_entity(b + i) && a[i].value == b[i].value;
  }
  return same;
}

// In `x << n | x >> (32 - n)` both meanings give the same, and the compiler makes one instruction.
static bool is_half_of_rotation(const Node *shift) {
  const Node *const whole = node_with_parentheses(shift);
  const Node *const outer = node_parent(whole);
  const Node *const other =
      node_is_binary(outer, "|") ? node_bare(node_operand(outer, whole == outer + 1)) : NULL;
  return other && node_is_binary(other, "<< >>") && other->symbol != shift->symbol &&
         are_same(node_bare(other + 1), node_bare(shift + 1));
}

// In a template as it is written, a count of its parameters alone will be a constant.
static bool can_vary(const Node *count) {
  bool varies = !count->in_pattern && !count->has_value;
  for (const Node *inner = count; !count->has_value && inner < count + count->size; inner++) {
    const Entity *const entity = node_entity(inner);
    varies |= entity->kind == ENTITY_PARAMETER || entity->kind == ENTITY_FIELD ||
              (entity->kind == ENTITY_VARIABLE && !node_type(inner)->is_const);
  }
  return varies;
}

static bool can_reach_width(const RuleContext *context, const Node *shift) {
  if (!(shift->side & SIDE_DEVICE) || !node_is_binary(shift, SHIFTS) || !node_operand(shift, 1) ||
      unit_is_c(context->view->unit)) {
    return false;
  }
  const Node *const count = node_bare(node_operand(shift, 1));
  const Type *const type = node_type(shift);
  // A member may be a bit-field, to which the header's assignments cannot bind.
  if ((type->kind != TYPE_INTEGER && type->kind != TYPE_DEPENDENT) ||
      (node_is_binary(shift, "<<= >>=") && node_bare(shift + 1)->kind == NODE_MEMBER)) {
    return false;
  }
  return (count->has_value ? type->length && count->value == type->length * 8
                           : can_vary(count) && (ends_at_width(count) || makes_mask(shift))) &&
         !is_half_of_rotation(shift);
}

// A count in parentheses is the place itself, since it lies whole in a macro's body where the shift
// may not.
static bool is_marked_here(RuleContext *context, const Node *node) {
  const Node *const shift = node->kind == NODE_BINARY ? node : node_parent(node);
  if (!shift || !can_reach_width(context, shift)) {
    return false;
  }
  const Node *const count = node_operand(shift, 1);
  return node == (count->kind == NODE_PARENTHESES ? count : shift);
}

static TokenRange count_tokens(const RuleContext *context, const Node *node) {
  const Token *const anchor = node_token(context, node);
  if (node->kind == NODE_PARENTHESES) {
    // Parentheses that are a macro's whole body, as in `#define BITS (n + 1)`, have other uses.
    const TokenRange written = node_tokens(context, node);
    return token_among(anchor - 1, SHIFTS) ? (TokenRange){anchor, token_step(anchor)}
           : written.first && token_among(written.first - 1, SHIFTS) ? written
                                                                     : (TokenRange){0};
  }
  // `(1 << n)` in a macro, whose n may be a parameter.
  if (anchor->in_directive && token_among(anchor + 1, SHIFTS) && anchor[3].symbol == ')') {
    return (TokenRange){anchor + 2, anchor + 3};
  }
  const TokenRange count = node_tokens(context, node_operand(node, 1));
  return count.first && token_among(count.first - 1, SHIFTS) ? count : (TokenRange){0};
}

static void mark_count(RuleContext *context, const Node *node) {
  const TokenRange count = count_tokens(context, node);
  if (count.first && !rule_is_dead(context, count.first)) {
    const bool is_bracketed = count.first->symbol == '(' && token_step(count.first) == count.end;
    rule_wrap(context, count, is_bracketed ? "CU2HIP_SHIFT" : "CU2HIP_SHIFT(",
              is_bracketed ? "" : ")");
    rule_need_header(context, count.first, COMPAT_FOLDER "/shift.h");
  }
}

static Cue cue_shift(RuleContext *context, const Token *shift) {
  const Token *const close = shift[1].symbol == '(' ? token_partner(shift + 1) : NULL;
  const Token *const after = token_step(shift + 1);
  const bool is_shaped =
      (close && token_among(shift + 2, "32 64 warpSize") && shift[3].symbol == '-') ||
      (close && close[-2].symbol == '+' && token_is(close - 1, "1")) ||
      (shift[-1].start[0] == '1' && shift[1].kind != TOKEN_NUMBER && after->symbol == ')' &&
       after[1].symbol == '-');
  return !is_shaped || !side_is_cuda_file(context) ? CUE_NONE
         : side_at(context, shift)                 ? CUE_CLEAR
                                                   : CUE_FAINT;
}

const Rule SHIFTS_RULE = {.name = "shifts",
                          .phase = PHASE_REWRITE,
                          .cues = SHIFTS,
                          .cue = cue_shift,
                          .kinds = NODE_BIT(NODE_BINARY) | NODE_BIT(NODE_PARENTHESES),
                          .match = is_marked_here,
                          .apply = mark_count,
                          .suits_all = true};
