// Whose name is this: the toolkit's, or the project's own? Scopes that show in the tokens are
// decided here, and libclang is asked about the rest.
//
// A global declaration in a conditional branch is taken for a stand-in, as in a CPU-only build's
// `typedef int cudaStream_t`. It is translated with its uses, which keeps both builds right.
#include "rules/rule.h"
#include "rules/warp_call.h"

typedef enum { VERDICT_CUDA, VERDICT_USER, VERDICT_OPEN } Verdict;

typedef ARRAY(Declaration) Declarations;

// What the unit declares under one name.
typedef struct {
  Declarations here; // in this file, other than at global scope
  const OwnName *global;
  bool in_record;
  bool in_namespace;
  bool in_macro;
  bool local;
  bool imported; // by `using ::name`
} Claims;

struct Ownership {
  Map claims; // name: Claims
};

static bool is_stand_in(const OwnName *own) {
  return own->restates_toolkit || own->is_conditional || own->file->is_conditional;
}

// A prototype with no body anywhere in the project declares the toolkit's function again.
static bool is_defined_somewhere(const OwnNames *all) {
  for (size_t i = 0; i < all->count; i++) {
    if (all->items[i]->what == DECLARES_FUNCTION && all->items[i]->scope == SCOPE_GLOBAL &&
        !is_stand_in(all->items[i])) {
      return true;
    }
  }
  return false;
}

static void add_claim(Claims *claims, const OwnName *own, const OwnNames *all) {
  if (own->scope == SCOPE_GLOBAL && !is_stand_in(own) &&
      (own->what != DECLARES_PROTOTYPE || is_defined_somewhere(all))) {
    claims->global =
        claims->global && claims->global->what == DECLARES_MACRO ? claims->global : own;
  }
  claims->imported |= own->scope == SCOPE_NAMESPACE && own->restates_toolkit;
  if (!own->restates_toolkit) {
    claims->in_record |= own->scope == SCOPE_RECORD;
    claims->in_namespace |= own->scope == SCOPE_NAMESPACE;
    claims->in_macro |= own->scope == SCOPE_MACRO && !own->is_conditional;
    claims->local |= own->scope == SCOPE_LOCAL;
  }
}

// NULL where the unit declares no such name, which is nearly always.
static const Claims *claims_on(RuleContext *context, const MappingEntry *entry) {
  const OwnNames *const all = map_get(&context->index->own_names, entry->name);
  if (!all) {
    return NULL;
  }
  context->ownership =
      context->ownership ? context->ownership : arena_new(context->scratch, struct Ownership, 1);
  void **const slot = map_slot(context->scratch, &context->ownership->claims, entry->name);
  if (*slot) {
    return *slot;
  }
  Claims *const claims = *slot = arena_new(context->scratch, Claims, 1);
  bool declared_here = false;
  for (size_t i = 0; i < all->count; i++) {
    if (rule_is_related(context, all->items[i]->file)) {
      add_claim(claims, all->items[i], all);
      declared_here |= all->items[i]->file == context->file && !all->items[i]->restates_toolkit;
    }
  }
  for (size_t i = 0; declared_here && i < context->source->mapped.count; i++) {
    const Token *const token = context->source->mapped.items[i];
    const Declaration declaration =
        token->entry == entry ? declaration_at(context->source, token) : (Declaration){0};
    if (declaration.first && (declaration.scope != SCOPE_MACRO || claims->in_macro)) {
      array_push(context->scratch, &claims->here, declaration);
    }
  }
  return claims;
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

static bool is_function_kind(const MappingEntry *entry) {
  return entry->rows[0].kind == KIND_FUNCTION || entry->rows[0].kind == KIND_DEVICE;
}

static bool is_used_as_type(const Token *token) {
  return token->entry->rows[0].kind == KIND_TYPE &&
         (token_among(token - 1, "struct enum union") || token[1].kind == TOKEN_NAME);
}

static Verdict by_qualifier(const Token *token, const Claims *claims) {
  const Token *const scope = token - 2;
  if (token->entry->rows[0].kind == KIND_MACRO && !claims) {
    return VERDICT_CUDA; // `void Stream::CUDART_CB finish(void *)`
  }
  if (token->entry->rows[0].kind == KIND_CONSTANT) {
    const bool is_toolkit_enum = scope->entry && scope->entry->rows[0].kind == KIND_TYPE;
    return is_toolkit_enum || !claims ||
                   !(claims->in_record || claims->in_namespace || claims->local)
               ? VERDICT_CUDA
               : VERDICT_USER;
  }
  return claims && claims->imported ? VERDICT_CUDA : VERDICT_USER;
}

static Verdict by_declarations_here(const Token *token, const Claims *claims) {
  Verdict verdict = VERDICT_CUDA;
  array_each (const Declaration, declaration, &claims->here) {
    if (token < declaration->first || token > declaration->last) {
      continue;
    }
    // A macro's body belongs where it is expanded, and a namespace's functions overload.
    const bool is_elsewhere = token->in_directive && !declaration->first->in_directive;
    if (declaration->what == DECLARES_VALUE && is_used_as_type(token)) {
      continue;
    }
    if (!is_elsewhere) {
      return VERDICT_USER;
    }
    verdict = VERDICT_OPEN;
  }
  return verdict;
}

// Whether the token stands where a class's members are in scope.
static bool may_see_members(const Token *token) {
  const Token *const body = syntax_function_body(token);
  for (const Token *open = syntax_enclosing_brace(body ? body : token); open;
       open = syntax_enclosing_brace(open)) {
    if (syntax_brace_kind(open) == BRACE_RECORD) {
      return true;
    }
  }
  const Token *const outermost = body                     ? body
                                 : token_enclosing(token) ? token_enclosing(token)
                                                          : token;
  for (const Token *head = syntax_statement_start(outermost); head < outermost;
       head = token_next(head + (head->to_partner > 0 ? head->to_partner : 0))) {
    if (token_is(head, "::") &&
        (head[2].symbol == '(' || head[1].symbol == '~' || token_is(head + 1, "operator"))) {
      return true;
    }
  }
  return false;
}

static Verdict by_global(RuleContext *context, const Token *token, const OwnName *global) {
  const Directive *const directive = source_directive_of(context->source, token);
  if (global->what == DECLARES_MACRO) {
    // In its own body, a macro's name means what it wraps.
    const bool wraps = directive && directive->kind == DIRECTIVE_DEFINE &&
                       token > directive->hash + 2 && directive->hash[2].entry == token->entry;
    return wraps ? VERDICT_CUDA : VERDICT_USER;
  }
  if (global->what == DECLARES_NAMESPACE) {
    // `namespace cub {` opens the library's own again where the unit includes that.
    return token->entry->rows[0].kind == KIND_NAMESPACE &&
                   rule_unit_includes(context, token->entry->rows[0].library->name)
               ? VERDICT_CUDA
               : VERDICT_USER;
  }
  if (global->what == DECLARES_VALUE && is_used_as_type(token)) {
    return VERDICT_CUDA;
  }
  const bool overloads = global->what >= DECLARES_PROTOTYPE && is_function_kind(token->entry);
  return overloads && declaration_at(context->source, token).what == DECLARES_NOTHING
             ? VERDICT_OPEN
             : VERDICT_USER;
}

// A table of functions whose members a macro declares: `MEMBER(cuInit);`. The argument is
// translated, so the member has HIP's name.
static bool is_declared_by_macro(RuleContext *context, const Token *member, const Claims *claims) {
  return member->entry->rows[0].kind == KIND_FUNCTION && !(claims && claims->in_record) &&
         mapping_find_prefix(context->project->mappings, token_text(member)) &&
         rule_unit_passes(context, token_text(member));
}

static Verdict by_tokens(RuleContext *context, const Token *token, const Claims *claims) {
  if (syntax_is_member_access(token)) {
    return is_declared_by_macro(context, token, claims) ? VERDICT_CUDA : VERDICT_USER;
  }
  const Token *const start = syntax_qualified_start(token);
  const bool is_global = start + 1 == token;
  if (start != token && !is_global) {
    return by_qualifier(token, claims);
  }
  if (!claims) {
    return VERDICT_CUDA;
  }
  const Verdict here = is_global ? VERDICT_CUDA : by_declarations_here(token, claims);
  if (here != VERDICT_CUDA) {
    return here;
  }
  if (claims->global) {
    return by_global(context, token, claims->global);
  }
  if (is_global || declaration_at(context->source, token).what == DECLARES_MACRO) {
    return VERDICT_CUDA;
  }
  const bool is_call = is_function_kind(token->entry) && syntax_call_open(token);
  const bool may_be_value = !is_call && !is_used_as_type(token);
  const bool may_be_member = claims->in_record && (token->in_directive || may_see_members(token));
  const bool may_be_local =
      may_be_value &&
      (claims->in_macro || (claims->local && (token->in_directive || context->file->is_nested)));
  return may_be_member || may_be_local || claims->in_namespace ? VERDICT_OPEN : VERDICT_CUDA;
}

// Where the name stays the same either way, a wrong guess costs at most a needless header.
static bool is_worth_a_parse(RuleContext *context, const Token *token) {
  const MappingChoice choice =
      rule_choose(context, token->entry, syntax_argument_count(context->scratch, token));
  return choice.row && (!choice.available || choice.row->fidelity == FIDELITY_DIFFERS ||
                        !token_is(token, choice.row->hip));
}

// A project that declares a `saturate` or a `tex2D` of a form that HIP does not have means its own.
static bool is_common_word_hip_lacks(RuleContext *context, const Token *token) {
  return token->start[0] != '_' &&
         !mapping_find_prefix(context->project->mappings, token_text(token)) &&
         !rule_choose(context, token->entry, syntax_argument_count(context->scratch, token))
              .available;
}

// The project's declaration of this name in a namespace that the token stands in, or NULL.
static const OwnName *own_in_namespace_around(RuleContext *context, const Token *token) {
  const OwnNames *const all = map_get(&context->index->own_names, token->entry->name);
  const Token *open = syntax_enclosing_brace(token);
  for (size_t depth = 0; open && depth < SYNTAX_REACH;
       open = syntax_enclosing_brace(open), depth++) {
    const Token *const name = syntax_namespace_name(open);
    for (size_t i = 0; name && i < all->count; i++) {
      if (text_equal(all->items[i]->scope_name, token_text(name)) &&
          rule_is_related(context, all->items[i]->file)) {
        return all->items[i];
      }
    }
  }
  return NULL;
}

// A namespace's function hides the toolkit's, unless an argument's type leads the lookup to the
// global scope. The intrinsics that CUDA has retired, such as `saturate`, take only numbers.
static bool hides_retired_intrinsic(RuleContext *context, const Token *token,
                                    const Claims *claims) {
  bool is_retired = false;
  for (size_t i = 0; i < token->entry->row_count; i++) {
    is_retired |= token->entry->rows[i].kind == KIND_DEVICE && token->entry->rows[i].cuda_removed;
  }
  const OwnName *const own =
      is_retired && !claims->imported ? own_in_namespace_around(context, token) : NULL;
  return own && own->is_certain && own->file != context->file && !own->file->is_conditional;
}

static bool guess_and_report(RuleContext *context, const Token *token, const Claims *claims,
                             Owner owner) {
  const bool is_likely_own =
      claims->global || token[1].symbol == '=' || own_in_namespace_around(context, token);
  const bool is_cuda = owner == OWNER_CONFLICT || !is_likely_own;
  if (context->questions->answered) {
    const char *const message =
        owner == OWNER_CONFLICT
            ? "is the project's own in some uses of this code, and CUDA's in others"
            : "is declared by both the project and CUDA, and no parse told which is meant here";
    rule_report(context, token, "ambiguous-name",
                owner == OWNER_CONFLICT ? SEVERITY_ERROR : SEVERITY_WARNING,
                rule_format(context, "%.*s %s", TEXT_ARGS(token->entry->name), message),
                rule_format(context,
                            "It was taken for %s. Qualify it, rename the project's own, or pass "
                            "the -I and -D flags that this code is built with.",
                            is_cuda ? "CUDA's" : "the project's"));
  }
  return is_cuda;
}

bool rule_is_cuda_name(RuleContext *context, const Token *token) {
  const Claims *const claims = claims_on(context, token->entry);
  const Verdict verdict = by_tokens(context, token, claims);
  if (verdict != VERDICT_OPEN || !claims) {
    // With every unit parsed anyway, libclang also knows the declarations in other people's
    // headers.
    const bool double_checks = verdict == VERDICT_CUDA && context->options->parse == PARSE_ALL &&
                               is_worth_a_parse(context, token) &&
                               !rule_own_name(context, token->entry->name);
    return double_checks ? rule_ask(context, token).owner != OWNER_USER : verdict == VERDICT_CUDA;
  }
  if (!is_worth_a_parse(context, token) || warp_call_renames_own(context, token)) {
    return true;
  }
  if (is_common_word_hip_lacks(context, token) || hides_retired_intrinsic(context, token, claims)) {
    return false;
  }
  const Owner owner = rule_ask(context, token).owner;
  return owner == OWNER_USER || owner == OWNER_CUDA
             ? owner == OWNER_CUDA
             : guess_and_report(context, token, claims, owner);
}
