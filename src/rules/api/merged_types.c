// Overloads and specialisations on two CUDA types that are one in HIP. The driver API's side takes
// a wrapper type, and so do the arguments that go to it. Other pairs are reported.
#include "lex/lexer.h"
#include "rules/api/rivals.h"
#include "rules/facts.h"

#define WRAPPER "cu2hip_driver"
#define ADVICE "give the two different names, or wrap one of the types in a struct"

static const MergedType *driver_type(const Type *type) {
  const MergedType *const merged = rivals_merged_type(type);
  return merged && merged->kind == MERGED_DRIVER ? merged : NULL;
}

// Functions of different units collide too, when they are linked. Looking at the whole project also
// gives a declaration and its definition the same answer.
static const Node *rival_elsewhere(const RuleContext *context, const Node *own) {
  for (size_t i = 0; !node_entity(own)->is_static && i < context->project->files.count; i++) {
    array_each (const View, view, &context->facts[i].views) {
      const bool is_whole_unit = view->unit->root->number == i && view->unit->forced.count == 0;
      const Node *const rival = is_whole_unit ? rivals_find(view->unit->tree, own) : NULL;
      if (rival && !node_entity(rival)->is_static &&
          view->unit->root != context->view->unit->root) {
        return rival;
      }
    }
  }
  return NULL;
}

// False behind a pointer or a reference that writes, where the wrapper cannot stand in.
static bool wrap_type(RuleContext *context, const Node *reference, const Token *type) {
  const bool is_const = type && (token_is(type - 1, "const") || token_is(type + 1, "const"));
  const Token *const next = type ? type + 1 + token_is(type + 1, "const") : NULL;
  if (!next || next->symbol == '*' || (next->symbol == '&' && !is_const)) {
    return false;
  }
  rule_replace(context, type - token_is(type - 1, "enum"), type,
               rule_format(context, WRAPPER "<%s>", driver_type(node_type(reference))->hip));
  rule_need_header(context, type, COMPAT_FOLDER "/distinct.h");
  return true;
}

// A function's template arguments are its first children.
static bool wrap_parameters(RuleContext *context, const Node *function) {
  const Token *const open = node_token(context, function) + 1;
  const Token *const close = open->symbol == '<' ? syntax_template_close(open) : NULL;
  const TokenRanges arguments =
      close ? syntax_split(context->scratch, open, close) : (TokenRanges){0};
  bool is_whole = true;
  node_each (part, function) {
    const size_t place = (size_t)(part - function - 1);
    if (!driver_type(node_type(part))) {
      continue;
    }
    if (node_entity(part)->kind == ENTITY_PARAMETER) {
      is_whole &= part->size > 1 && driver_type(node_type(part + 1)) &&
                  wrap_type(context, part + 1, node_token(context, part + 1));
    } else if (!part->file && place < arguments.count) {
      is_whole &= wrap_type(context, part, arguments.items[place].end - 1);
    }
  }
  return is_whole;
}

static Source translated_body(RuleContext *context, const Node *function) {
  const Token *const open = node_token(context, node_last_child(function));
  const bool is_here = open && open->symbol == '{' && open->to_partner;
  return source_lex(context->scratch,
                    text_of(is_here ? rule_translated(context, open, token_partner(open)) : ""),
                    NULL);
}

static bool have_same_body(RuleContext *context, const Node *own, const Node *rival) {
  const Source one = translated_body(context, own);
  const Source other = translated_body(context, rival);
  bool are_same = one.token_count > 0 && one.token_count == other.token_count;
  for (size_t i = 0; are_same && i < one.token_count; i++) {
    are_same = text_equal(token_text(&one.tokens[i]), token_text(&other.tokens[i]));
  }
  return are_same;
}

static const char *first_name(RuleContext *context, const MergedType *type) {
  return rule_format(context, "%.*s", (int)strcspn(type->names, " "), type->names);
}

static void separate(RuleContext *context, const Node *own) {
  const MergedType *const type = rivals_type_in(own);
  const Node *const in_sight = rivals_find(context->view->unit->tree, own);
  const Node *const rival =
      in_sight || type->kind != MERGED_DRIVER ? in_sight : rival_elsewhere(context, own);
  if (!rival) {
    return;
  }
  const Token *const name = node_token(context, own);
  const char *const pair =
      rule_format(context, "%s and %s are both %s in HIP", first_name(context, type),
                  first_name(context, rivals_type_in(rival)), type->hip);
  if (type->kind != MERGED_DRIVER || !wrap_parameters(context, own)) {
    // Of two in one file, the second is the redefinition.
    if (type->kind == MERGED_DRIVER || rival->file != own->file || rival->at < own->at) {
      rule_report(context, name, "merged-type", SEVERITY_ERROR,
                  rule_format(context, "%s, so this %.*s collides with the other", pair,
                              TEXT_ARGS(token_text(name))),
                  ADVICE);
    }
  } else if (own->is_definition && in_sight) {
    const bool is_same = have_same_body(context, own, rival);
    rule_report(
        context, name, "merged-type", is_same ? SEVERITY_NOTE : SEVERITY_WARNING,
        rule_format(context, "%s, so this %.*s takes a wrapper type%s", pair,
                    TEXT_ARGS(token_text(name)),
                    is_same ? "" : "; a value that comes through a template goes to the other"),
        is_same
            ? "the two do the same, so this one can go"
            : rule_format(context, "where that matters, pass " WRAPPER "<%s>(value)", type->hip));
  }
}

// Whether the project has a declaration of this name that gets the wrapper.
static bool takes_wrapper(const Tree *tree, const Entity *entity) {
  tree_each_function (declaration, tree, entity->path) {
    const MergedType *const type = rivals_type_in(declaration);
    if (type && type->kind == MERGED_DRIVER && rivals_find(tree, declaration)) {
      return true;
    }
  }
  return false;
}

static const Token *arguments_open(const Token *type) {
  return type[-1].symbol == '<'  ? type - 1
         : type[1].symbol == '>' ? syntax_template_open(type + 1)
                                 : NULL;
}

// `is_same<T, CUresult>`.
static void check_type_test(RuleContext *context, const Token *type, const char *hip) {
  const Token *const open = arguments_open(type);
  if (open && token_among(open - 1, "is_same is_same_v same_as")) {
    rule_report(context, type, "merged-type", SEVERITY_WARNING,
                rule_format(context,
                            "%.*s is %s in HIP, so this test also holds for the runtime API's type",
                            TEXT_ARGS(token_text(type)), hip),
                "check that the code for one suits the other");
  }
}

// libclang shows nothing of a variable template, where such a test often stands.
static void check_status(RuleContext *context, const Token *type) {
  if (arguments_open(type) && type->entry && rule_is_cuda_name(context, type)) {
    check_type_test(context, type, "hipError_t");
  }
}

// `Name<CUresult>`.
static void check_template_argument(RuleContext *context, const Node *reference) {
  const Token *const type = node_token(context, reference);
  const Token *const open = arguments_open(type);
  const FactList templates = open ? facts_named(context, open - 1) : (FactList){0};
  check_type_test(context, type, driver_type(node_type(reference))->hip);
  if (templates.count &&
      takes_wrapper(templates.items->view->unit->tree, node_entity(templates.items->node))) {
    wrap_type(context, reference, type);
  }
}

static bool has_merged_type(RuleContext *context, const Node *node) {
  (void)context;
  if (node->in_instance || node->kind == NODE_REFERENCE) {
    return !node->in_instance && driver_type(node_type(node));
  }
  const MergedType *const type = rivals_type_in(node);
  return type && type->kind != MERGED_RUNTIME;
}

static void keep_apart(RuleContext *context, const Node *node) {
  (node->kind == NODE_REFERENCE ? check_template_argument : separate)(context, node);
}

// A status of the driver API as a parameter or as a template's argument.
static Cue cue_status(RuleContext *context, const Token *type) {
  (void)context;
  return token_symbol_in(type - 1 - token_is(type - 1, "const"), "(,<") && type[1].symbol != ')'
             ? CUE_CLEAR
             : CUE_NONE;
}

const Rule MERGED_TYPES_RULE = {.name = "merged_types",
                                .phase = PHASE_REWRITE,
                                .words = "CUresult",
                                .word = check_status,
                                .cues = "CUresult",
                                .cue = cue_status,
                                .kinds = NODE_BIT(NODE_FUNCTION) | NODE_BIT(NODE_RECORD) |
                                         NODE_BIT(NODE_REFERENCE),
                                .match = has_merged_type,
                                .apply = keep_apart,
                                .suits_all = true};

static bool goes_to_wrapper(RuleContext *context, const Node *value) {
  const Node *const call = value->is_operand && !value->in_instance ? node_parent(value) : NULL;
  const Type *const wanted =
      call && node_entity(call)->owner == OWNER_PROJECT ? node_wanted_type(value) : &UNKNOWN_TYPE;
  return call && call->kind != NODE_VARIABLE && driver_type(wanted) &&
         !driver_type(type_element(wanted)) && (wanted->is_const || !wanted->is_reference) &&
         takes_wrapper(context->view->unit->tree, node_entity(call));
}

static void wrap_argument(RuleContext *context, const Node *value) {
  // Without more brackets, `Error error(cu2hip_driver<hipError_t>(status));` declares a function.
  const Node *const call = node_parent(value);
  const bool may_declare = call->kind == NODE_CONSTRUCT && !call->is_implicit;
  node_wrap(context, value,
            rule_format(context, "%s" WRAPPER "<%s>(", may_declare ? "(" : "",
                        driver_type(node_wanted_type(value))->hip),
            may_declare ? "))" : ")");
  rule_need_header(context, node_tokens(context, value).first, COMPAT_FOLDER "/distinct.h");
}

// A macro's argument that is also compared or printed converts back by itself.
static void wrap_in_any_case(RuleContext *context, const Node *value) {
  array_each (const Fact, peer, &context->peers) {
    if (!peer->node->in_pattern && node_type(peer->node)->identity != node_type(value)->identity) {
      return;
    }
  }
  wrap_argument(context, value);
}

const Rule MERGED_ARGUMENTS_RULE = {.name = "merged_arguments",
                                    .phase = PHASE_REWRITE,
                                    .kinds = EXPRESSION_BITS,
                                    .match = goes_to_wrapper,
                                    .apply = wrap_argument,
                                    .apply_generic = wrap_in_any_case,
                                    .wraps_value = true,
                                    .advice = ADVICE};
