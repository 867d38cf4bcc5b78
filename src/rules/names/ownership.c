// Whose name is this: the toolkit's, or the project's own? The typed tree says which declaration a
// use means. Macros are decided by tokens, since the tree has none. Where there is no fact and the
// unit declares the name too, the name stays as it is.
//
// A global declaration in a conditional branch is taken for a stand-in, as in a CPU-only build's
// `typedef int cudaStream_t`. It is translated with its uses, which keeps both builds right.
#include "rules/names/ownership.h"

#include "rules/facts.h"
#include "rules/warp/warp_call.h"

typedef enum { VERDICT_OPEN, VERDICT_CUDA, VERDICT_USER, VERDICT_BOTH } Verdict;

// How the files of the unit declare one name.
typedef struct {
  const OwnName *global; // a macro before any other
  bool has_stand_in;
  bool is_scoped; // in a namespace, a class, a function or a macro
  bool is_member;
  bool is_type;
  bool is_imported; // by `using ::name`
} Claims;

static bool is_stand_in(const OwnName *own) {
  return own->restates_toolkit || own->is_conditional || own->file->is_conditional;
}

// A prototype with no body anywhere in the project declares the toolkit's function again.
static bool is_defined_somewhere(const OwnNames *all) {
  array_each (const OwnName *const, own, all) {
    if ((*own)->what == DECLARES_FUNCTION && (*own)->scope == SCOPE_GLOBAL && !is_stand_in(*own)) {
      return true;
    }
  }
  return false;
}

static void add_claim(Claims *claims, const OwnName *own, const OwnNames *all) {
  if (own->scope != SCOPE_GLOBAL) {
    claims->is_imported |= own->scope == SCOPE_NAMESPACE && own->restates_toolkit;
    claims->is_scoped |=
        !own->restates_toolkit && !(own->scope == SCOPE_MACRO && own->is_conditional);
    claims->is_member |= own->scope == SCOPE_RECORD;
  } else if (is_stand_in(own) || (own->what == DECLARES_PROTOTYPE && !is_defined_somewhere(all))) {
    claims->has_stand_in = true;
  } else if (!claims->global || claims->global->what != DECLARES_MACRO) {
    claims->global = own;
  }
  claims->is_type |= own->what == DECLARES_TYPE && !own->restates_toolkit;
}

static Claims claims_on(RuleContext *context, const MappingEntry *entry) {
  const OwnNames *const all = map_get(&context->index->own_names, entry->name);
  if (!all) {
    return (Claims){0};
  }
  Claims *claims = map_get(&context->claims, entry->name);
  if (!claims) {
    claims = arena_new(context->scratch, Claims, 1);
    *map_slot(context->scratch, &context->claims, entry->name) = claims;
    array_each (const OwnName *const, own, all) {
      if (rule_is_related(context, (*own)->file)) {
        add_claim(claims, *own, all);
      }
    }
  }
  return *claims;
}

const OwnName *rule_own_name(RuleContext *context, Text name) {
  const OwnNames *const all = map_get(&context->index->own_names, name);
  for (size_t i = 0; all && i < all->count; i++) {
    if (all->items[i]->scope != SCOPE_LOCAL && rule_is_related(context, all->items[i]->file)) {
      return all->items[i];
    }
  }
  return NULL;
}

static bool has_toolkit_prefix(const RuleContext *context, const Token *token) {
  return mapping_find_prefix(context->project->mappings, token_text(token)) != NULL;
}

// A table of functions whose members a macro declares: `MEMBER(cuInit);`. The argument is
// translated, so the member has HIP's name.
static bool is_declared_by_macro(RuleContext *context, const Token *token, const Claims *claims) {
  return token->entry->rows[0].kind == KIND_FUNCTION && !claims->is_member &&
         has_toolkit_prefix(context, token) && rule_unit_passes(context, token_text(token));
}

// What the preprocessor and the syntax settle.
static Verdict by_tokens(RuleContext *context, const Token *token, const Claims *claims) {
  if (syntax_is_member_access(token)) {
    return is_declared_by_macro(context, token, claims) &&
                   !facts_have_owner(context, token, OWNER_SYSTEM)
               ? VERDICT_CUDA
               : VERDICT_USER;
  }
  const Directive *const directive = source_directive_of(context->source, token);
  if (directive_has_parameter(directive, token_text(token))) {
    return VERDICT_USER;
  }
  const Declares global = claims->global ? claims->global->what : DECLARES_NOTHING;
  if (global == DECLARES_MACRO) {
    // In its own body, a macro's name means what it wraps.
    const bool wraps = directive && directive->kind == DIRECTIVE_DEFINE &&
                       token > directive->hash + 2 && directive->hash[2].entry == token->entry;
    return wraps ? VERDICT_CUDA : VERDICT_USER;
  }
  // `namespace cub {` opens the library's own again where the unit includes that.
  const MappingRow *const row = token->entry->rows;
  if (global == DECLARES_NAMESPACE && syntax_qualified_start(token) >= token - 1) {
    return row->kind == KIND_NAMESPACE && rule_unit_includes(context, row->library->name)
               ? VERDICT_CUDA
               : VERDICT_USER;
  }
  return warp_call_renames_own(context, token) ||
                 (directive && token == directive->hash + 2 && directive->kind == DIRECTIVE_DEFINE)
             ? VERDICT_CUDA
             : VERDICT_OPEN;
}

// The project may define the very function that the toolkit declares.
static bool is_declared_again(Fact fact) {
  const Entity *const entity = node_entity(fact.node);
  tree_each_function (function, fact.view->unit->tree, entity->path) {
    if (node_type(function)->identity == link_type(&entity->type)->identity) {
      return true;
    }
  }
  return false;
}

static Verdict by_fact(RuleContext *context, const Token *token, const Claims *claims, Fact fact) {
  const Entity *const entity = node_entity(fact.node);
  bool is_cuda = false;
  if (entity->owner == OWNER_TOOLKIT) {
    is_cuda = !claims->global || !is_declared_again(fact);
  } else if (entity->owner == OWNER_SYSTEM) {
    // Another library's header can lead to a toolkit's, which lies among the system's. And
    // CUDA has some of the C library's functions, such as jn, for both sides.
    const MappingRow *const row = token->entry->rows;
    is_cuda =
        row->kind == KIND_IMPLICIT ||
        (entity->is_global && (has_toolkit_prefix(context, token) ||
                               (row->kind == KIND_DEVICE && row->fidelity == FIDELITY_ADAPTER)));
  } else if (entity->is_global && entity->kind == ENTITY_FUNCTION && !claims->global) {
    // C declares a function that is called with no header, and so may clang's recovery from an
    // error.
    is_cuda = claims->has_stand_in || has_toolkit_prefix(context, token);
  } else {
    is_cuda = entity->is_global ? claims->has_stand_in && !claims->global
                                : entity->is_member && is_declared_by_macro(context, token, claims);
  }
  return is_cuda ? VERDICT_CUDA : VERDICT_USER;
}

static bool is_used_as_type(const Token *token) {
  return token->entry->rows[0].kind == KIND_TYPE &&
         (token_among(token - 1, "struct enum union") || token[1].kind == TOKEN_NAME);
}

// What holds whatever the scopes are.
static Verdict without_facts(const RuleContext *context, const Token *token, const Claims *claims) {
  const MappingKind kind = token->entry->rows[0].kind;
  const Token *const start = syntax_qualified_start(token);
  if (start < token - 1) {
    const bool is_in_toolkit_enum = token[-2].entry && token[-2].entry->rows[0].kind == KIND_TYPE;
    // `void Stream::CUDART_CB finish(void *)`, and an enumerator behind a typedef of its type.
    const bool takes_any_scope =
        (kind == KIND_MACRO || kind == KIND_CONSTANT) && !claims->is_scoped;
    return is_in_toolkit_enum || takes_any_scope || (claims->is_imported && !claims->is_scoped)
               ? VERDICT_CUDA
               : VERDICT_USER;
  }
  if ((!claims->global && (!claims->is_scoped || start != token)) ||
      (is_used_as_type(token) && !claims->is_type)) {
    return VERDICT_CUDA;
  }
  const Declaration declaration = declaration_at(context->source, token);
  if (declaration.what != DECLARES_NOTHING) {
    return declaration.scope == SCOPE_GLOBAL && !claims->global ? VERDICT_CUDA : VERDICT_USER;
  }
  // Only functions overload.
  return claims->global && claims->global->what < DECLARES_PROTOTYPE ? VERDICT_USER : VERDICT_OPEN;
}

// Where the name stays the same either way, all that is at stake is a needless header. A project
// that declares a `saturate` or a `tex2D` of a form that HIP does not have means its own.
static Verdict by_stakes(RuleContext *context, const Token *token) {
  const MappingChoice choice =
      rule_choose(context, token->entry, syntax_argument_count(context->scratch, token));
  if (!choice.row || (choice.available && choice.row->fidelity != FIDELITY_DIFFERS &&
                      token_is(token, choice.row->hip))) {
    return VERDICT_CUDA;
  }
  return !choice.available && token->start[0] != '_' && !has_toolkit_prefix(context, token)
             ? VERDICT_USER
             : VERDICT_OPEN;
}

static Verdict decide(RuleContext *context, const Token *token) {
  const Claims claims = claims_on(context, token->entry);
  unsigned verdict = by_tokens(context, token, &claims);
  const FactList facts = verdict ? (FactList){0} : facts_named(context, token);
  array_each (const Fact, fact, &facts) {
    verdict |= by_fact(context, token, &claims, *fact);
  }
  verdict = verdict ? verdict : without_facts(context, token, &claims);
  return verdict ? (Verdict)verdict : by_stakes(context, token);
}

bool rule_is_cuda_name(RuleContext *context, const Token *token) {
  const Verdict verdict = decide(context, token);
  const bool is_split = verdict == VERDICT_BOTH && by_stakes(context, token) != VERDICT_CUDA;
  if (context->facts && (is_split || verdict == VERDICT_OPEN)) {
    rule_report(
        context, token, "ambiguous-name", is_split ? SEVERITY_ERROR : SEVERITY_WARNING,
        rule_format(context, "%.*s %s", TEXT_ARGS(token->entry->name),
                    is_split
                        ? "is the project's own in some uses of this code, and CUDA's in others"
                        : "is declared by both the project and CUDA, and no parse told which is "
                          "meant here"),
        rule_format(context,
                    "It was %s. Qualify it, rename the project's own, or pass the -I and -D flags "
                    "that this code is built with.",
                    is_split ? "taken for CUDA's" : "left as it is"));
  }
  return verdict & VERDICT_CUDA;
}

Cue ownership_cue(RuleContext *context, const Token *token) {
  return token->entry && map_get(&context->index->own_names, token->entry->name) &&
                 decide(context, token) == VERDICT_OPEN
             ? CUE_CLEAR
             : CUE_NONE;
}
