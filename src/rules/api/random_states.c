// cuRAND's states are plain structs. hipRAND's have a constructor, which a __device__ variable may
// not have. Such a variable becomes storage that converts to the state: see compat/bare.h.
#include "rules/api/random_state_names.h"
#include "rules/facts.h"

static const Token *past_extents(const Token *name) {
  const Token *end = name + 1;
  while (end->symbol == '[' && end->to_partner > 1) {
    end += end->to_partner + 1;
  }
  return end;
}

static bool is_made_on_device(RuleContext *context, const Node *variable) {
  (void)context;
  const Entity *const entity = node_entity(variable);
  return entity->kind == ENTITY_VARIABLE && entity->marks & (MARK_DEVICE | MARK_CONSTANT) &&
         !(entity->marks & MARK_SHARED) && type_holds(node_type(variable), random_state_is);
}

// The ; of `curandState one, many[4], *pointer;`, or NULL if the declarators have another shape.
static const Token *declarators_end(const Token *type) {
  const Token *end = type;
  do {
    const Token *const name = end + 1 + (end[1].symbol == '*');
    if (name->kind != TOKEN_NAME) {
      return NULL;
    }
    end = past_extents(name);
  } while (end->symbol == ',');
  return end->symbol == ';' ? end : NULL;
}

// Each variable of a list gets a declaration of its own, since their types now differ.
static void make_storage(RuleContext *context, const Node *variable) {
  const Token *type = NULL;
  node_each (child, variable) {
    type = node_entity(child)->kind == ENTITY_TYPE ? node_token(context, child) : type;
  }
  const Token *const end = type ? declarators_end(type) : NULL;
  const Token *start = end ? syntax_qualified_start(type) : NULL;
  start = start ? start - token_is(start - 1, "struct") : NULL;
  if (!start || start == syntax_statement_start(start) ||
      !random_state_is(type_without_extents(node_type(variable)))) {
    facts_report_refused(context, node_token(context, variable),
                         "hipRAND's states have a constructor, which a __device__ variable may "
                         "not have",
                         "Allocate it with hipMalloc, and keep a pointer to it.");
    return;
  }
  const char *const marks = rule_translated(context, syntax_statement_start(start), start - 1);
  const char *const state = rule_translated(context, start, type);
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
    rule_replace(context, before == type ? start : before, before,
                 before == type ? declared : rule_format(context, "; %s %s", marks, declared));
    if (moves_extents) {
      rule_replace(context, name + 1, after - 1, "");
    }
    before = after;
  }
  rule_need_header(context, type, COMPAT_FOLDER "/bare.h");
}

static Cue cue_state(RuleContext *context, const Token *type) {
  (void)context;
  return syntax_head_has(type, "__device__ __constant__ __managed__") && declarators_end(type)
             ? CUE_CLEAR
             : CUE_NONE;
}

const Rule RANDOM_STATES_RULE = {.name = "random_states",
                                 .phase = PHASE_MOVE,
                                 .cues = RANDOM_STATES,
                                 .cue = cue_state,
                                 .needs = RANDOM_STATES,
                                 .kinds = NODE_BIT(NODE_VARIABLE),
                                 .match = is_made_on_device,
                                 .apply = make_storage,
                                 .suits_all = true};
