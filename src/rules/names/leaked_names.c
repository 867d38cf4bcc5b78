// ROCm's headers leave macros such as MASK1 behind, and open global namespaces such as detail,
// where CUDA's leave these names to the program. This makes room for the program's own, or reports
// the clash. scripts/derive-leaks lists the names in leaked_names.inc.
#include "lex/namesakes.h"
#include "rules/facts.h"
#include "rules/side.h"

#define RULE "leaked-name"

typedef struct {
  enum { LEAK_SPARE_MACRO, LEAK_MACRO, LEAK_NAMESPACE } kind;
  const char *header; // how the path of CUDA's header starts; "" for what every unit has
  const char *names;
} Leak;

#define SPARE_MACROS(header, names) ROW(LEAK_SPARE_MACRO, header, names)
#define MACROS(header, names) ROW(LEAK_MACRO, header, names)
#define NAMESPACES(header, names) ROW(LEAK_NAMESPACE, header, names)

#define ROW(kind, header, names) {kind, header, names},
static const Leak LEAKS[] = {
#include "rules/names/leaked_names.inc"
};
#undef ROW

#define ROW(kind, header, names) names " "
static const char ALL_NAMES[] =
#include "rules/names/leaked_names.inc"
    ;

static bool unit_includes(RuleContext *context, const char *header) {
  array_each (ProjectFile *const, file, rule_related_files(context)) {
    array_each (const Include, include, &(*file)->summary.includes) {
      if (!include->target && !include->is_dead &&
          text_starts_with(text_of(include->written), header)) {
        return true;
      }
    }
  }
  return false;
}

// NULL if no header of this file's units leaks the name.
static const Leak *leak_of(RuleContext *context, const Token *name) {
  for (const Leak *leak = LEAKS; leak < LEAKS + countof(LEAKS); leak++) {
    if (token_among(name, leak->names) &&
        (*leak->header ? unit_includes(context, leak->header) : side_is_cuda_file(context))) {
      return leak;
    }
  }
  return NULL;
}

// The directive of this kind whose first operand it is, or NULL.
static const Directive *directive_on(const RuleContext *context, const Token *name,
                                     DirectiveKind kind) {
  const Directive *const directive = source_directive_of(context->source, name);
  return directive && directive->kind == kind && directive->hash + 2 == name ? directive : NULL;
}

static const Node *declaration_of(const RuleContext *context, const Token *name) {
  const FactList facts = facts_named(context, name);
  array_each (const Fact, fact, &facts) {
    if (fact->node->kind >= NODE_FUNCTION && fact->node->kind <= NODE_DECLARATION) {
      return fact->node;
    }
  }
  return NULL;
}

// Whether an #undef stands, or is going to, before it in every build that reaches it.
static bool is_freed(const RuleContext *context, const Token *name) {
  const Source *const source = context->source;
  for (const Token *other = namesake_first(source, name); other && other < name;
       other = namesake_after(source, other, name)) {
    if ((!source_is_conditional_at(source, other->start) ||
         source_branch_at(source, other->start) == source_branch_at(source, name->start)) &&
        (directive_on(context, other, DIRECTIVE_UNDEF) || declaration_of(context, other))) {
      return true;
    }
  }
  return false;
}

// The start of the function, class or other declaration of a namespace that holds it.
static const Token *outermost_start(const Token *token) {
  for (const Token *open; (open = token_enclosing(token)) &&
                          (open->symbol != '{' || syntax_brace_kind(open) > BRACE_LINKAGE);) {
    token = open;
  }
  return syntax_statement_start(token);
}

static void undefine_before(RuleContext *context, const Token *first, const Token *name) {
  const char *const text = context->source->text.data;
  Text before = {text, (size_t)(first->start - text)};
  while (text_ends_with(before, " ") || text_ends_with(before, "\t")) {
    before.length--;
  }
  const bool starts_line = before.length == 0 || text_ends_with(before, "\n");
  rule_replace_range(context, (Text){text + before.length, 0},
                     rule_format(context, "%s#undef %.*s // HIP has a macro of this name.\n",
                                 starts_line ? "" : "\n", TEXT_ARGS(token_text(name))));
  // HIP's header must not come afterwards, and define it again.
  rule_need_header(context, first, RUNTIME_HEADER);
}

// `#ifndef NAME` around its #define. An #undef would also remove what the program has chosen.
static bool is_default(const RuleContext *context, const Directive *define) {
  const Token *const test = define->branch ? define->branch->hash : define->hash;
  const Token *other = namesake_first(context->source, define->hash + 2);
  while (other && other < test) {
    other = namesake_after(context->source, other, NULL);
  }
  return define->branch && other && other < define->branch->end;
}

static void free_from_macro(RuleContext *context, const Token *name, const Leak *leak) {
  const Directive *const define = directive_on(context, name, DIRECTIVE_DEFINE);
  if ((!define && !declaration_of(context, name)) || is_freed(context, name)) {
    return;
  }
  if (leak->kind == LEAK_SPARE_MACRO &&
      (define ? !is_default(context, define) : !name->in_directive)) {
    undefine_before(context, define ? define->hash : outermost_start(name), name);
  } else {
    rule_report(context, name, RULE, define ? SEVERITY_WARNING : SEVERITY_ERROR,
                rule_format(context, "ROCm's headers define a macro %.*s, which %s",
                            TEXT_ARGS(token_text(name)),
                            define ? "may take the place of this one" : "replaces this name"),
                "Give it another name.");
  }
}

// `namespace detail = gpu;` becomes `namespace detail { using namespace gpu; }`.
static void open_alias(RuleContext *context, const Token *name) {
  const Token *end = name + 2;
  while (end->kind == TOKEN_NAME || token_is(end, "::")) {
    end++;
  }
  if (end->symbol == ';') {
    rule_replace(context, name + 1, name + 1, "{ using namespace");
    rule_insert_after(context, end, " }");
  }
}

// "a::b::" for a namespace in a::b. NULL if it is no member of a named namespace.
static const char *path_to(RuleContext *context, const Entity *inner) {
  const Node *const declaration = link_follow(&inner->node);
  const char *path = "";
  for (const Node *outer = declaration ? node_parent(declaration) : NULL; outer;
       outer = node_parent(outer)) {
    if (outer->kind != NODE_DECLARATION) {
      return NULL;
    }
    path = *node_name(outer) ? rule_format(context, "%s::%s", node_name(outer), path) : path;
  }
  return *path ? path : NULL;
}

// Outside all namespaces, only `using namespace a;` lets `detail::f` mean a::detail::f. With a
// global detail beside it, that is ambiguous.
static void qualify_use(RuleContext *context, const Token *name) {
  const FactList uses = facts_named(context, name);
  const char *path = NULL;
  array_each (const Fact, use, &uses) {
    const Node *top = use->node;
    while (node_parent(top)) {
      top = node_parent(top);
    }
    const Entity *const named = node_entity(use->node);
    const bool is_outside = node_entity(top)->is_global && node_entity(top)->kind != ENTITY_OTHER;
    const char *const own =
        is_outside && named->kind == ENTITY_OTHER ? path_to(context, named) : NULL;
    if (!own || (path && !string_is(path, own))) {
      return;
    }
    path = own;
  }
  if (path) {
    rule_set_suits_cuda(context, true);
    rule_insert_before(context, name, path);
    rule_set_suits_cuda(context, false);
  }
}

static void free_from_namespace(RuleContext *context, const Token *name) {
  const Node *const declaration = declaration_of(context, name);
  if (!declaration) {
    if (token_is(name + 1, "::") && !token_is(name - 1, "::")) {
      qualify_use(context, name);
    }
  } else if (node_entity(declaration)->is_global && !token_is(name - 1, "namespace")) {
    rule_report(
        context, name, RULE, SEVERITY_ERROR,
        rule_format(context, "ROCm's headers have a global namespace %s", node_name(declaration)),
        "Give it another name, or move it into a namespace.");
  } else if (node_entity(declaration)->is_global && name[1].symbol == '=') {
    open_alias(context, name);
  }
}

static void make_room(RuleContext *context, const Token *name) {
  const Leak *const leak = leak_of(context, name);
  if (leak && leak->kind == LEAK_NAMESPACE) {
    free_from_namespace(context, name);
  } else if (leak) {
    free_from_macro(context, name, leak);
  }
}

// Namespaces of these names are everyday code, and clash only where they are global.
static Cue cue_declaration(RuleContext *context, const Token *name) {
  const Declaration declared = declaration_at(context->source, name);
  const Leak *const leak = declared.what > DECLARES_MACRO ? leak_of(context, name) : NULL;
  const bool is_harmless =
      !leak || (leak->kind == LEAK_NAMESPACE &&
                (declared.scope != SCOPE_GLOBAL || token_symbol_in(name + 1, "{:")));
  return is_harmless ? CUE_NONE : CUE_CLEAR;
}

const Rule LEAKED_NAMES_RULE = {.name = "leaked_names",
                                .phase = PHASE_RENAME,
                                .words = ALL_NAMES,
                                .word = make_room,
                                .cues = ALL_NAMES,
                                .cue = cue_declaration};
