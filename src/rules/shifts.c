// A shift by the value's whole width gives 0 on NVIDIA GPUs and the value itself on AMD's. This
// marks the counts that are written so that they can reach it: see compat/shift.h.
#include "rules/evident_type.h"
#include "rules/operand.h"
#include "rules/side.h"
#include "rules/warp_call.h"

#include <ctype.h>

// How far apart the two shifts of a rotation may stand.
enum { ROTATION_REACH = 24 };

static bool is_shift(const Token *token) {
  return token->kind == TOKEN_PUNCTUATION && token->length > 1 &&
         token_among(token, "<< >> <<= >>=");
}

static bool is_number(const Token *token, uint64_t wanted) {
  uint64_t value = 0;
  return constant_literal(token, &value) && value == wanted;
}

static bool is_warp_size(const Token *name) {
  return warp_name_mentions(name, "warp") && !warp_name_mentions(name, "log") &&
         (warp_name_mentions(name, "size") || warp_name_mentions(name, "threads"));
}

static bool is_lane(const Token *name) {
  return warp_name_mentions(name, "lane") || token_among(name, "tid tx threadIdx");
}

// By custom a name in capitals is a constant, whose author saw its value.
static bool is_variable(const Token *name) {
  bool has_lower_case = false;
  for (size_t i = 0; i < name->length; i++) {
    has_lower_case |= islower((unsigned char)name->start[i]) != 0;
  }
  return name->kind == TOKEN_NAME && (has_lower_case || name->length == 1);
}

static bool range_has(TokenRange range, bool (*test)(const Token *)) {
  for (const Token *token = range.first; token < range.end; token++) {
    if (test(token)) {
      return true;
    }
  }
  return false;
}

// `32 - n` and `lane + 1`.
static bool ends_at_width(TokenRange count) {
  const Token *const first = count.first;
  if (first[1].symbol == '-' &&
      (is_number(first, 32) || is_number(first, 64) || is_warp_size(first))) {
    return range_has((TokenRange){first + 2, count.end}, is_variable);
  }
  const bool adds_one = (is_number(first, 1) && first[1].symbol == '+') ||
                        (is_number(count.end - 1, 1) && count.end[-2].symbol == '+');
  return adds_one && range_has(count, is_lane);
}

// `(1u << n) - 1`, the mask of n bits. A lane's number stays below the width.
static bool makes_mask(const Token *shift, TokenRange count, const Token *after) {
  return token_is(shift, "<<") && is_number(shift - 1, 1) && shift[-2].symbol == '(' &&
         token_partner(shift - 2) == after && after[1].symbol == '-' && is_number(after + 2, 1) &&
         !range_has(count, is_lane) &&
         (range_has(count, is_variable) || range_has(count, is_warp_size));
}

// The name or the brackets before a shift, with any subscripts and members.
static Text shifted_value(const Token *shift) {
  const Token *first = shift - 1;
  while (shift - first < ROTATION_REACH) {
    first += first->to_partner < 0 ? first->to_partner : 0;
    if (syntax_is_member_access(first)) {
      first -= 2;
    } else if (first->symbol == '[') {
      first--;
    } else {
      break;
    }
  }
  return token_span(first, shift - 1);
}

// In `x << n | x >> (32 - n)` both meanings give the same, and the compiler makes one instruction.
static bool is_half_of_rotation(const Token *shift) {
  for (int step = -1; step <= 1; step += 2) {
    bool is_joined = false;
    const Token *other = shift + step;
    for (size_t i = 0; i < ROTATION_REACH && !token_is_edge(other) &&
                       !token_symbol_in(other, ";,{}^") && !is_shift(other);
         i++, other += step) {
      is_joined |= other->symbol == '|';
    }
    if (is_joined && is_shift(other) && other->start[0] != shift->start[0] &&
        text_equal(shifted_value(other), shifted_value(shift))) {
      return true;
    }
  }
  return false;
}

static bool has_kernel_code(const RuleContext *context) {
  array_each (const MappingEntry *const, entry, &context->file->summary.spelled) {
    if (text_among((*entry)->name, "__device__ __global__ threadIdx")) {
      return true;
    }
  }
  return text_ends_with(text_of(context->file->path), ".cuh");
}

static bool may_run_on_device(const RuleContext *context, const Token *token) {
  const Directive *const directive = source_directive_of(context->source, token);
  return directive ? directive->kind == DIRECTIVE_DEFINE
                   : syntax_function_body(token) && side_at(token) != SIDE_HOST;
}

static void mark_shift(RuleContext *context, const Token *shift) {
  const bool is_bracketed = shift[1].symbol == '(' && shift[1].to_partner > 1;
  const Token *const after = is_bracketed ? token_partner(shift + 1) + 1 : shift + 2;
  const TokenRange count = {shift + 1 + is_bracketed, after - is_bracketed};
  // Beside an operator that binds tighter, the brackets are only a part of the count. A member may
  // be a bit-field, to which the header's assignments cannot bind.
  if (after - shift > SYNTAX_REACH || token_symbol_in(after, "+-*/%([.") ||
      (shift->length == 3 && syntax_is_member_access(shift - 1)) ||
      !((is_bracketed && ends_at_width(count)) || makes_mask(shift, count, after))) {
    return;
  }
  const bool closes_template = shift->start[0] == '>' && syntax_template_open(shift);
  if (closes_template || is_half_of_rotation(shift) || !may_run_on_device(context, shift) ||
      (evident_type_of(context->source, count).is_literal && !range_has(count, is_warp_size)) ||
      rule_is_dead(context, shift)) {
    return;
  }
  operand_wrap(context, (TokenRange){shift + 1, after},
               is_bracketed ? "CU2HIP_SHIFT" : "CU2HIP_SHIFT(", is_bracketed ? "" : ")");
  rule_need_header(context, shift, COMPAT_FOLDER "/shift.h");
}

static void mark_shifts(RuleContext *context) {
  if (context->file->is_c || !has_kernel_code(context)) {
    return;
  }
  for (const Token *token = context->source->tokens; token->kind != TOKEN_END; token++) {
    if (is_shift(token)) {
      mark_shift(context, token);
    }
  }
}

const Rule SHIFTS_RULE = {.file = mark_shifts};
