// Translates the toolkit's namespaces and the names in them, which the tables hold by their
// qualified names. The longest match wins, and aliases and using-directives are followed.
#include "lex/namesakes.h"
#include "rules/facts.h"
#include "rules/names/names.h"

enum { MOST_COMPONENTS = 6 };

typedef struct {
  MappingChoice choice;
  const Token *last; // of the tokens that the row covers
} Match;

static MappingChoice choose_named(RuleContext *context, Text name, const Token *last) {
  const MappingEntry *const entry = mapping_find(context->project->mappings, name);
  return entry ? rule_choose(context, entry, syntax_argument_count(context->scratch, last))
               : (MappingChoice){0};
}

// `prefix` is what stands for the tokens before `first`, with its "::".
static Match longest_match(RuleContext *context, const char *prefix, const Token *first) {
  Buffer name = {.arena = context->scratch};
  buffer_add_string(&name, prefix);
  Match match = {0};
  const Token *token = first;
  for (size_t count = 0;
       count < MOST_COMPONENTS && token->kind == TOKEN_NAME && !names_is_pasted(token);
       count++, token += 2) {
    buffer_add(&name, token_text(token));
    const MappingChoice choice = choose_named(context, buffer_text(&name), token);
    match = choice.row ? (Match){choice, token} : match;
    if (!token_is(token + 1, "::")) {
      break;
    }
    buffer_add_string(&name, "::");
  }
  return match;
}

// What a namespace's qualified name becomes.
static const char *translated_namespace(RuleContext *context, Text name) {
  for (size_t end = name.length; end > 0; end--) {
    if (end == name.length || (name.data[end] == ':' && name.data[end - 1] != ':')) {
      const MappingEntry *const entry =
          mapping_find(context->project->mappings, text_slice(name, 0, end));
      const MappingChoice choice = entry ? rule_choose(context, entry, -1) : (MappingChoice){0};
      if (choice.row && choice.available) {
        return rule_format(context, "%s%.*s", choice.row->hip,
                           TEXT_ARGS(text_slice(name, end, name.length)));
      }
    }
  }
  return text_copy(context->scratch, name);
}

static void replace_unless_same(RuleContext *context, const Token *first, const Token *last,
                                const char *text) {
  Buffer written = {.arena = context->scratch};
  for (const Token *token = first; token <= last; token++) {
    buffer_add(&written, token_text(token));
  }
  if (!text_is(buffer_text(&written), text)) {
    rule_replace(context, first, last, text);
  }
}

// A namespace whose row has a note holds only the names that have rows. The note is for the others.
static void report_unlisted(RuleContext *context, const MappingRow *scope, const Token *name) {
  if (scope && scope->kind == KIND_NAMESPACE && scope->fidelity == FIDELITY_ADAPTER &&
      *scope->note && token_is(name - 1, "::") && name->kind == TOKEN_NAME) {
    rule_report(context, name, "unmapped-api", SEVERITY_ERROR,
                rule_format(context, "%s::%.*s has no counterpart in HIP", scope->name,
                            TEXT_ARGS(token_text(name))),
                scope->note);
  }
}

static void translate_qualified(RuleContext *context, const Token *token) {
  const Match match = longest_match(context, "", token);
  if (!match.choice.row) {
    return;
  }
  const MappingRow *const row = match.choice.row;
  const Token *const before = token - 1 - token_is(token - 1, "::");
  const bool is_scope = token_is(token + 1, "::") || token_is(before, "namespace") ||
                        (before->symbol == '=' && token_is(before - 2, "namespace"));
  const bool is_macro_value =
      token->in_directive && token_is(token - 2, "define") && token[1].kind == TOKEN_DIRECTIVE_END;
  // Other libraries have namespaces called cuda too.
  const bool is_bare = match.last == token || row->kind == KIND_NAMESPACE;
  const bool needs_proof =
      !is_scope || (is_bare && (!match.choice.available || token_is(token, "cuda")));
  if ((!is_scope && !is_macro_value) ||
      (needs_proof && !rule_unit_includes(context, row->library->name)) ||
      !rule_is_cuda_name(context, token)) {
    return;
  }
  if (match.choice.available) {
    replace_unless_same(context, token, match.last, row->hip);
  }
  names_use(context, token, match.last, match.choice);
  report_unlisted(context, row, match.last + 2);
}

static bool includes_own_header(RuleContext *context, const Token *name) {
  const char *const header = rule_format(context, "cuda/std/%.*s", TEXT_ARGS(token_text(name)));
  array_each (const Include, include, &context->file->summary.includes) {
    if (string_is(include->written, header)) {
      return true;
    }
  }
  return false;
}

// `using namespace std` or `using std::`
static bool opens_std(const Source *source) {
  for (const Token *token = source->tokens; token->kind != TOKEN_END; token++) {
    if (token_is(token, "using") && token_is(token + 1 + token_is(token + 1, "namespace"), "std")) {
      return true;
    }
  }
  return false;
}

// cuda::std holds the C++ library's names beside its own, so after a using-directive its own are
// ambiguous. Where the file also opens std, a bare name may be meant for that, unless the
// file includes its header of cuda::std.
static bool needs_qualifier(RuleContext *context, const Token *name, const MappingRow *row) {
  return text_starts_with(text_of(row->name), "cuda::std::") && row->kind == KIND_TYPE &&
         !text_among(text_of(row->header),
                     COMPAT_FOLDER "/libcu.h " COMPAT_FOLDER "/libcu_standard.h") &&
         (includes_own_header(context, name) || !opens_std(context->source));
}

// `first` is the alias, or for a using-directive the name itself.
static void translate_within(RuleContext *context, Text target, const Token *first,
                             const Token *name) {
  const Match match =
      longest_match(context, rule_format(context, "%.*s::", TEXT_ARGS(target)), name);
  if (!match.choice.row) {
    report_unlisted(context, choose_named(context, target, name).row, name);
    return;
  }
  const char *const hip = match.choice.row->hip;
  const char *const scope = rule_format(context, "%s::", translated_namespace(context, target));
  if (match.choice.available && text_starts_with(text_of(hip), scope) &&
      !(first == name && needs_qualifier(context, name, match.choice.row))) {
    replace_unless_same(context, name, match.last, hip + strlen(scope));
  } else if (match.choice.available) {
    replace_unless_same(context, first, match.last, hip);
  }
  names_use(context, first, match.last, match.choice);
  report_unlisted(context, match.choice.row, match.last + 2);
}

static bool is_declared_in_file(RuleContext *context, Map *known, const Token *name) {
  void **const slot = map_slot(context->scratch, known, token_text(name));
  if (!*slot) {
    *slot = known;
    for (const Token *token = namesake_first(context->source, name); token;
         token = namesake_after(context->source, token, NULL)) {
      if (declaration_at(context->source, token).what != DECLARES_NOTHING) {
        *slot = context;
        break;
      }
    }
  }
  return *slot == context;
}

// With no fact, a name that the file declares anywhere stays as it is.
static bool is_of_toolkit(RuleContext *context, Map *declared, const Token *name) {
  return facts_named(context, name).count ? !facts_have_owner(context, name, OWNER_PROJECT)
                                          : !is_declared_in_file(context, declared, name);
}

// A bare lower-case name after a using-directive is far more often a variable of the project's.
static bool is_spelled_as_constant(const Token *name) {
  return name->start[0] >= 'A' && name->start[0] <= 'Z' && memchr(name->start, '_', name->length);
}

static void follow_uses(RuleContext *context, const StringList *uses) {
  Map declared = {0};
  for (const Token *token = context->source->tokens; token->kind != TOKEN_END; token++) {
    const bool is_scope = token_is(token + 1, "::");
    if (token->kind != TOKEN_NAME ||
        !(is_scope || token_symbol_in(token + 1, "<(") || is_spelled_as_constant(token)) ||
        token_is(token - 1, "::") || syntax_is_member_access(token)) {
      continue;
    }
    for (size_t i = 0; i < uses->count; i++) {
      Text target = text_of(uses->items[i]);
      Text alias;
      text_split(&target, '=', &alias);
      if (is_scope && text_equal(alias, token_text(token))) {
        translate_within(context, target, token, token + 2);
        break;
      }
      if (alias.length == 0 && !token->entry &&
          mapping_find(context->project->mappings,
                       text_of(rule_format(context, "%.*s::%.*s", TEXT_ARGS(target),
                                           TEXT_ARGS(token_text(token))))) &&
          is_of_toolkit(context, &declared, token)) {
        translate_within(context, target, token, token);
        break;
      }
    }
  }
}

static void translate_namespaces(RuleContext *context) {
  const Source *const source = context->source;
  for (size_t i = 0; i < source->mapped.count; i++) {
    const Token *const token = source->mapped.items[i];
    if (token->entry->rows[0].kind == KIND_NAMESPACE &&
        syntax_qualified_start(token) >= token - 1 && names_is_code(context, token)) {
      translate_qualified(context, token);
    }
  }
  StringList uses = {0};
  const FileList *const related =
      context->index->has_namespace_uses ? rule_related_files(context) : &(FileList){0};
  for (size_t i = 0; i < related->count; i++) {
    const StringList *const theirs = &related->items[i]->summary.namespace_uses;
    for (size_t j = 0; j < theirs->count; j++) {
      string_list_add(context->scratch, &uses, theirs->items[j]);
    }
  }
  if (uses.count > 0) {
    follow_uses(context, &uses);
  }
}

const Rule NAMESPACES_RULE = {
    .name = "namespaces", .phase = PHASE_RENAME, .file = translate_namespaces};
