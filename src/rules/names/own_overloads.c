// Programs fill CUDA's gaps, such as atomicMin on float, and HIP has filled the same ones.
#include "rules/names/own_overloads.h"

#include "lex/declaration.h"
#include "rules/facts.h"

#define ATOMICS(scope)                                                                             \
  "atomicAdd" scope " atomicSub" scope " atomicMin" scope " atomicMax" scope " atomicExch" scope   \
  " atomicCAS" scope " atomicAnd" scope " atomicOr" scope " atomicXor" scope " "
#define FILLED_GAPS                                                                                \
  ATOMICS("")                                                                                      \
  ATOMICS("_system")                                                                               \
  SUMMARY_TAKEN_NAMES " atomicAddNoRet unsafeAtomicAdd __ldg powi powif min "                      \
                      "max"

const Token *own_overloads_declarator_end(const Token *open) {
  const Token *token = token_partner(open);
  for (size_t steps = 0; token && steps < SYNTAX_REACH; steps++) {
    token = token_next(token);
    if (token_symbol_in(token, ";{")) {
      return token;
    }
    if (token_is_edge(token) || token_symbol_in(token, "=)}")) {
      break;
    }
    token += token->to_partner > 0 ? token->to_partner : 0;
  }
  return NULL;
}

// The first word of `auto f() -> T`, or NULL. After T the mark would be the type's.
static const Token *auto_before_arrow(const Token *end) {
  const Token *keyword = NULL;
  for (const Token *token = syntax_statement_start(end); token < end; token = token_next(token)) {
    if (token_is(token, "->")) {
      return keyword;
    }
    keyword = token_is(token, "auto") ? token : keyword;
    token += token->to_partner > 0 ? token->to_partner : 0;
  }
  return NULL;
}

void own_overloads_prefer(RuleContext *context, const Token *end) {
  const Token *const last = token_previous(end);
  const Token *const keyword = auto_before_arrow(end);
  if (keyword && !token_is(keyword - 1, "CU2HIP_PREFER")) {
    rule_insert_before(context, keyword, "CU2HIP_PREFER ");
    rule_need_header(context, last, COMPAT_FOLDER "/prefer.h");
  } else if (!keyword && !token_is(last, "CU2HIP_PREFER")) {
    rule_insert_after(context, last, " CU2HIP_PREFER");
    rule_need_header(context, last, COMPAT_FOLDER "/prefer.h");
  }
}

// A macro that the parse did not know may be __device__. The mark does a host function no harm.
static bool may_hide_mark(const RuleContext *context, const Node *function) {
  const Token *const name = node_token(context, function);
  const char *const text = context->source->text.data;
  const Tree *const tree = context->view->unit->tree;
  const Node *const errors = link_follow(&tree->errors);
  for (const Node *error = errors; name && error < errors + tree->error_count; error++) {
    if (node_is_error(error, "unknown type name") && error->range_file == context->file_id &&
        text + error->start >= syntax_statement_start(name)->start &&
        text + error->start < name->start) {
      return true;
    }
  }
  return false;
}

// HIP's min and max are device templates of one type. Its other functions are no templates.
static bool may_clash(RuleContext *context, const Node *function) {
  const Entity *const entity = node_entity(function);
  const Text name = text_of(node_name(function));
  if (entity->is_member || function->in_instance || !text_among(name, FILLED_GAPS) ||
      !(entity->marks & MARK_DEVICE ||
        (text_starts_with(name, "atomic") && may_hide_mark(context, function)))) {
    return false;
  }
  if (text_among(name, "min max")) {
    const Node *const second = function + 1 + function[1].size;
    return entity->is_pattern && entity->is_global && second->kind != NODE_DECLARATION;
  }
  // taken_names.c renames a global one that is in no branch.
  const Token *const token = node_token(context, function);
  return !entity->is_template && token &&
         (!text_among(name, SUMMARY_TAKEN_NAMES) || !entity->is_global ||
          source_is_conditional_at(context->source, token->start));
}

static void mark_overload(RuleContext *context, const Node *function) {
  const Token *const name = node_token(context, function);
  const Token *const end = name[1].symbol == '(' ? own_overloads_declarator_end(name + 1) : NULL;
  if (end && !rule_is_dead(context, name)) {
    own_overloads_prefer(context, end);
  }
}

static Cue cue_declaration(RuleContext *context, const Token *name) {
  const Token *const before = token_previous(name);
  const Declaration declaration =
      name[1].symbol == '(' && (before->kind == TOKEN_NAME || token_symbol_in(before, "*&>"))
          ? declaration_at(context->source, name)
          : (Declaration){0};
  return declaration.what >= DECLARES_PROTOTYPE && declaration.scope != SCOPE_RECORD &&
                 (!token_among(name, "min max") || syntax_head_has(name, "template"))
             ? CUE_CLEAR
             : CUE_NONE;
}

const Rule OWN_OVERLOADS_RULE = {.name = "own_overloads",
                                 .phase = PHASE_REWRITE,
                                 .cues = FILLED_GAPS,
                                 .cue = cue_declaration,
                                 .kinds = NODE_BIT(NODE_FUNCTION),
                                 .match = may_clash,
                                 .apply = mark_overload,
                                 .suits_all = true};
