// ROCm 7's compiler can lose a change of sign in a switch that has a default:
//
//     if (wall == 0) r.x = -r.x; else if (wall == 1) r.y = -r.y; else r.z = -r.z;
//
// It makes such a switch of this chain, moves the default's negation in front of the branches, and
// then takes the old value on one path. An opaque test keeps the chain a chain. A switch that is
// written as one is reported.
#include "rules/facts.h"
#include "rules/side.h"
#include "rules/warp/lanes.h"

static bool is_negated(const Node *value) {
  value = node_bare(value);
  return value->kind == NODE_UNARY && string_is(node_operator(value), "-");
}

static bool is_negative_literal(const Node *value) {
  return is_negated(value) && node_last_child(node_bare(value))->kind == NODE_LITERAL;
}

// x = -y, x = fabsf(y), x = y * -1 or x *= -1, on a floating-point number
static bool changes_sign(const Node *node) {
  if (!node_is_binary(node, "= *=") || node_type(node)->kind != TYPE_FLOAT) {
    return false;
  }
  const Node *const value = node_bare(node_last_child(node));
  if (node_is_binary(node, "*=")) {
    return is_negative_literal(value);
  }
  return (is_negated(value) && !is_negative_literal(value)) ||
         (node_is_binary(value, "*") &&
          (is_negative_literal(value + 1) || is_negative_literal(node_last_child(value)))) ||
         (value->kind == NODE_CALL && node_entity(value)->owner != OWNER_PROJECT &&
          text_among(text_of(node_name(value)), "abs fabs fabsf"));
}

static bool holds_change_of_sign(const Node *statement) {
  node_each_within (node, statement) {
    if (changes_sign(node)) {
      return true;
    }
  }
  return false;
}

// if (number == constant) ... else ...
static bool is_link(const Node *statement) {
  if (!statement || statement->kind != NODE_IF || !lanes_else_branch(statement)) {
    return false;
  }
  const Node *const test = node_bare(statement + 1);
  return node_is_binary(test, "==") && test[1].has_value != node_last_child(test)->has_value;
}

// The first `if` of the chain that this one continues, or itself.
static const Node *chain_start(const Node *link) {
  for (const Node *outer; is_link(outer = node_parent(link)) && lanes_else_branch(outer) == link;) {
    link = outer;
  }
  return link;
}

// `default:` has no value, so its only child is its statement.
static bool has_default(const Node *statement) {
  size_t cases = 0;
  bool found = false;
  node_each_within (node, statement) {
    cases += node->kind == NODE_CASE;
    found |= node->kind == NODE_CASE && node->size > 1 && node_last_child(node) == node + 1 &&
             node[1].kind != NODE_BREAK;
  }
  return found && cases > 2;
}

static bool is_at_risk(RuleContext *context, const Node *statement) {
  if (!(statement->side & SIDE_DEVICE) || context->options->rocm < VERSION(7, 0)) {
    return false;
  }
  const Token *const keyword = node_token(context, statement);
  if (statement->kind == NODE_SWITCH) {
    return keyword && !statement[1].has_value && has_default(statement) &&
           holds_change_of_sign(statement);
  }
  const Node *const start = is_link(statement) ? chain_start(statement) : statement;
  const Node *last = statement;
  while (last && last->kind == NODE_IF) {
    last = lanes_else_branch(last);
  }
  return keyword && keyword[1].symbol == '(' && keyword[1].to_partner && start != statement &&
         last && holds_change_of_sign(start);
}

static void protect(RuleContext *context, const Node *statement) {
  const Token *const keyword = node_token(context, statement);
  if (statement->kind == NODE_SWITCH) {
    rule_report(context, keyword, "compiler-fault", SEVERITY_WARNING,
                "ROCm 7.2's compiler can drop a change of sign in a switch that has a default",
                "Write the switch as a chain of if and else, and translate again.");
    return;
  }
  rule_wrap(context, (TokenRange){keyword + 2, token_partner(keyword + 1)}, "cu2hip_opaque(", ")");
  rule_need_header(context, keyword, COMPAT_FOLDER "/opaque.h");
}

// A last `else` or a `default`, with `= -name`, `*= -` or `= fabs` close to it.
static Cue cue_sign(RuleContext *context, const Token *keyword) {
  enum { NEAR = 24 };
  (void)context;
  for (const Token *token = keyword + 1;
       token - keyword < NEAR && token->kind != TOKEN_END && !token_is(keyword + 1, "if");
       token++) {
    if ((token->symbol == '=' && ((token[1].symbol == '-' && token[2].kind == TOKEN_NAME) ||
                                  token_among(token + 1, "fabs fabsf"))) ||
        (token_is(token, "*=") && token[1].symbol == '-')) {
      return syntax_function_body(keyword) && side_spelled(syntax_function_body(keyword))
                 ? CUE_CLEAR
                 : CUE_NONE;
    }
  }
  return CUE_NONE;
}

const Rule BRANCH_SIGNS_RULE = {.name = "branch_signs",
                                .phase = PHASE_REWRITE,
                                .cues = "else default",
                                .cue = cue_sign,
                                .kinds = NODE_BIT(NODE_IF) | NODE_BIT(NODE_SWITCH),
                                .match = is_at_risk,
                                .apply = protect,
                                .suits_all = true};
