// cuRAND's states are plain structs. hipRAND's have a constructor, which a __device__ variable may
// not have. Such a variable becomes storage that converts to the state: see compat/bare.h.
#include "rules/api/random_state_names.h"
#include "rules/operand.h"

static const Token *past_extents(const Token *name) {
  const Token *end = name + 1;
  while (end->symbol == '[' && end->to_partner > 1) {
    end += end->to_partner + 1;
  }
  return end;
}

// Each variable of a list gets a declaration of its own, since their types now differ.
static void make_storage(RuleContext *context, const Token *type) {
  const Token *const first = syntax_statement_start(type);
  bool has_object = false;
  const Token *end = type;
  do {
    const Token *const name = end + 1 + (end[1].symbol == '*');
    has_object |= name == end + 1;
    end = name->kind == TOKEN_NAME ? past_extents(name) : name;
  } while (end->symbol == ',');
  if (end->symbol != ';' || end == type + 1 || !has_object || token_is(type - 1, "struct") ||
      !syntax_head_has(type, "__device__ __constant__ __managed__") || syntax_function_body(type) ||
      !operand_choice(context, type).available) {
    return;
  }
  const char *const marks = rule_translated(context, first, type - 1);
  const char *const state = rule_translated(context, type, type);
  for (const Token *before = type; before < end;) {
    const bool is_pointer = before[1].symbol == '*';
    const Token *const name = before + 1 + is_pointer;
    const Token *const after = past_extents(name);
    const bool moves_extents = !is_pointer && after > name + 1;
    const char *const declared =
        is_pointer
            ? state
            : rule_format(context, "cu2hip_unmade<%s%s>", state,
                          moves_extents ? rule_translated(context, name + 1, after - 1) : "");
    rule_replace(context, before, before,
                 before == type ? declared : rule_format(context, "; %s %s", marks, declared));
    if (moves_extents) {
      rule_replace(context, name + 1, after - 1, "");
    }
    before = after;
  }
  rule_need_header(context, type, COMPAT_FOLDER "/bare.h");
}

const Rule RANDOM_STATES_RULE = {
    .name = "random_states", .phase = PHASE_MOVE, .words = RANDOM_STATES, .word = make_storage};
