// In device code nvcc lets a switch jump past a variable's initialiser, and clang does not. The
// case gets braces or, if a later one uses the variable, an assignment in place of the initialiser.
#include "rules/facts.h"

// The { of its body, or NULL.
static const Token *body_of(const RuleContext *context, const Node *statement) {
  const Token *const open = node_token(context, node_last_child(statement));
  return open && open->symbol == '{' && open->to_partner ? open : NULL;
}

static bool is_refused(RuleContext *context, const Node *statement) {
  const Token *const open =
      context->view->unit->tree->error_count ? body_of(context, statement) : NULL;
  for (const Token *token = open ? open + 1 : NULL; open && token < token_partner(open);
       token = token_step(token)) {
    if (token_among(token, "case default") &&
        facts_have_error(context, token, "cannot jump from switch")) {
      return true;
    }
  }
  return false;
}

static bool is_used_from(const Node *statement, const Node *variable, uint32_t offset) {
  node_each_within (use, statement) {
    if (use->kind == NODE_NAME && node_entity(use) == node_entity(variable) &&
        (use->file == variable->file && use->at > variable->at ? use->at : use->start) >= offset) {
      return true;
    }
  }
  return false;
}

// `int n = 1;` becomes `int n; n = 1;`.
static void part_initialiser(RuleContext *context, const Node *variable) {
  const Token *const name = node_token(context, variable);
  const Type *const type = node_type(variable);
  const Token *stop = name;
  while (!token_is_edge(stop) && !token_symbol_in(stop, ",;")) {
    stop = token_step(stop);
  }
  if (name[1].symbol == '=' && stop->symbol == ';' && type->is_plain && !type->is_reference &&
      !type->is_const && !syntax_head_has(name, "static auto")) {
    rule_insert_after(context, name, rule_format(context, "; %s", node_name(variable)));
  } else {
    facts_report_refused(context, name, "hipcc lets no later case jump past this initialiser",
                         "Declare the variable before the switch.");
  }
}

// The statements from `first` up to the label at `end`.
static void scope_case(RuleContext *context, const Node *statement, const Token *first,
                       const Token *end) {
  FactList initialised = {0};
  bool bars_braces = false;
  for (const Token *token = first; token < end; token = token_step(token)) {
    // A brace could land in one branch of a conditional, and its partner in another.
    bars_braces |= token->kind == TOKEN_DIRECTIVE && !token_is(token + 1, "pragma");
    const FactList facts = facts_at(context, token);
    array_each (const Fact, fact, &facts) {
      if (fact->node->kind == NODE_VARIABLE && fact->node > statement &&
          fact->node < statement + statement->size) {
        bars_braces |= is_used_from(statement, fact->node,
                                    (uint32_t)(end->start - context->source->text.data));
        if (token_symbol_in(token + 1, "=({[") ? node_argument(fact->node, 0) != NULL
                                               : !node_type(fact->node)->is_plain) {
          array_push(context->scratch, &initialised, *fact);
        }
      }
    }
  }
  if (initialised.count > 0 && !bars_braces) {
    rule_insert_after(context, first - 1, " {");
    rule_insert_after(context, token_previous(end), " }");
    return;
  }
  array_each (const Fact, variable, &initialised) {
    part_initialiser(context, variable->node);
  }
}

static void scope_cases(RuleContext *context, const Node *statement) {
  const Token *const open = body_of(context, statement);
  const Token *const close = token_partner(open);
  const Token *first = NULL;
  for (const Token *token = open + 1; token < close; token = token_step(token)) {
    if (!token_among(token, "case default")) {
      continue;
    }
    if (first) {
      scope_case(context, statement, first, token);
    }
    // The label's value may have a ?: of its own.
    for (int colons = 1; token < close && (colons -= token->symbol == ':') > 0;
         token = token_step(token)) {
      colons += token->symbol == '?';
    }
    first = token + 1;
  }
}

// `case 1: int n = ...`.
static Cue cue_declaration(RuleContext *context, const Token *label) {
  (void)context;
  return label[2].symbol == ':' && label[3].kind == TOKEN_NAME && label[4].kind == TOKEN_NAME &&
                 !token_among(label + 3, "return case")
             ? CUE_FAINT
             : CUE_NONE;
}

const Rule CASE_SCOPES_RULE = {.name = "case_scopes",
                               .phase = PHASE_REWRITE,
                               .suits_cuda = true,
                               .cues = "case",
                               .cue = cue_declaration,
                               .kinds = NODE_BIT(NODE_SWITCH),
                               .match = is_refused,
                               .apply = scope_cases,
                               .suits_all = true};
