// Renames functions, types, constants and macros through the tables, and reports those that have
// no counterpart.
#include "rules/names/names.h"

#include "lex/condition.h"
#include "rules/facts.h"
#include "rules/names/ownership.h"
#include "rules/operand.h"

#include <ctype.h>
#include <strings.h>

bool names_is_pasted(const Token *token) {
  return token->in_directive &&
         (token_is(token + 1, "##") || (token_is(token - 1, "##") && token[-2].symbol != ','));
}

bool names_is_code(const RuleContext *context, const Token *token) {
  const Directive *const directive = source_directive_of(context->source, token);
  if (!directive) {
    return true;
  }
  if (directive->kind == DIRECTIVE_PRAGMA) {
    return token_is(directive->hash + 2, "unroll");
  }
  return token > directive->hash + 1 && directive->kind != DIRECTIVE_OTHER &&
         directive->kind != DIRECTIVE_MESSAGE && directive->kind != DIRECTIVE_INCLUDE;
}

// `#ifdef cudaNewFlag` asks whether it exists, which is the right way to go without it.
static bool only_tests(const RuleContext *context, const Token *token) {
  const Directive *const directive = source_directive_of(context->source, token);
  return directive && (condition_tests_definition(token) || directive->kind == DIRECTIVE_UNDEF);
}

static void note_headers(RuleContext *context, const Token *token, const MappingRow *row) {
  const Text header = text_of(row->header);
  if (text_starts_with(header, COMPAT_FOLDER "/") || row->kind == KIND_IMPLICIT) {
    rule_need_header(context, token, row->header);
  }
  if (row->kind != KIND_IMPLICIT && !(token->in_directive && only_tests(context, token))) {
    rule_need_header(context, token, RUNTIME_HEADER);
  }
  const uint32_t offset = (uint32_t)(token->start - context->source->text.data);
  if (row->kind == KIND_KEYWORD && offset < context->file->first_kernel_use &&
      !rule_is_fenced(context, token->start) && !rule_is_dead(context, token) &&
      !token_is(token - 1, "define") && !only_tests(context, token)) {
    context->file->first_kernel_use = offset;
  }
}

void names_use(RuleContext *context, const Token *first, const Token *last, MappingChoice choice) {
  rule_use_row(context, token_span(first, last), choice);
  if (choice.available) {
    note_headers(context, first, choice.row);
  }
}

static bool depends_on_arguments(const MappingEntry *entry) {
  for (size_t i = 0; i < entry->row_count; i++) {
    if (entry->rows[i].when.argument_counts) {
      return true;
    }
  }
  return false;
}

// A project that already builds for AMD has lines like `#define cudaMalloc hipMalloc`.
static bool names_existing_alias(RuleContext *context, const Token *token) {
  if (!token->in_directive || !token_is(token - 1, "define") ||
      token[1].kind == TOKEN_DIRECTIVE_END) {
    return false;
  }
  const OwnNames *const all = map_get(&context->index->own_names, token->entry->name);
  for (size_t i = 0; all && i < all->count; i++) {
    if (all->items[i]->file == context->file && all->items[i]->what == DECLARES_MACRO &&
        all->items[i]->restates_toolkit) {
      return true;
    }
  }
  return false;
}

// What HIP lacks, the project may supply itself in a branch.
static bool has_stand_in(RuleContext *context, const Token *token) {
  const OwnName *const own = rule_own_name(context, token->entry->name);
  return own && own->scope == SCOPE_GLOBAL && own->what != DECLARES_PROTOTYPE;
}

// `struct CUsurfref_st *` and `struct CUsurfref_st;` declare the tag themselves.
static bool is_opaque_tag(const Token *token) {
  return token_is(token - 1, "struct") && token_symbol_in(token + 1, "*;");
}

// A name like `skipahead` is only the library's where the library is included.
static bool could_be_anyones(RuleContext *context, const Token *token, const MappingRow *row) {
  const Text name = token_text(token);
  const bool is_users_row = row->layer > 1;
  if (is_users_row || name.data[0] == '_' ||
      mapping_find_prefix(context->project->mappings, name) ||
      text_among(text_of(row->library->name), "runtime device language")) {
    return false;
  }
  const char *const library = row->library->name;
  const bool is_marked = strncasecmp(name.data, "cu", 2) == 0 ||
                         strncasecmp(name.data, library, strlen(library)) == 0 ||
                         text_starts_with(name, "make_");
  return !is_marked && !rule_unit_includes(context, library);
}

static bool is_one_name(const char *text) {
  const char *end = text;
  while (isalnum((unsigned char)*end) || *end == '_') {
    end++;
  }
  return end > text && !*end && !isdigit((unsigned char)*text);
}

static void translate_name(RuleContext *context, const Token *token) {
  const MappingEntry *const entry = token->entry;
  const MappingChoice choice = rule_choose(
      context, entry, depends_on_arguments(entry) ? operand_argument_count(context, token) : -1);
  const MappingRow *const row = choice.row;
  if (!row || row->kind == KIND_NAMESPACE || row->kind == KIND_GUARD || row->kind == KIND_MEMBER) {
    return;
  }
  const bool renames = choice.available && !token_is(token, row->hip);
  // Only a name can stand where a name is tested or declared.
  if ((!choice.available || !is_one_name(row->hip)) &&
      (only_tests(context, token) || is_opaque_tag(token) || has_stand_in(context, token) ||
       token_is(token - 1, "define"))) {
    return;
  }
  if (((renames || !choice.available) && could_be_anyones(context, token, row)) ||
      !rule_is_cuda_name(context, token) || names_existing_alias(context, token)) {
    return;
  }
  if (renames && row->kind != KIND_IMPLICIT) {
    rule_replace(context, token, token, row->hip);
  }
  names_use(context, token, token, choice);
}

// A name that starts as a toolkit's do, and has no row.
static void report_lookalike(RuleContext *context, const Token *token) {
  const MappingEntry *const prefix =
      mapping_find_prefix(context->project->mappings, token_text(token));
  const MappingChoice choice = rule_choose(context, prefix, -1);
  const bool is_call = token[1].symbol == '(';
  if (!choice.row || (choice.available && !is_call) || token->length == prefix->name.length ||
      syntax_is_member_access(token) || syntax_qualified_start(token) < token - 1 ||
      !names_is_code(context, token) || names_is_pasted(token) || only_tests(context, token) ||
      facts_have_owner(context, token, OWNER_PROJECT)) {
    return;
  }
  const OwnNames *const own = map_get(&context->index->own_names, token_text(token));
  for (size_t i = 0; own && i < own->count; i++) {
    if (choice.available || rule_is_related(context, own->items[i]->file)) {
      return;
    }
  }
  if (!choice.available) {
    if (rule_unit_includes(context, choice.row->library->name)) {
      rule_use_row(context, token_text(token), choice);
    }
    return;
  }
  // It may come from a header that was not found, or be pasted together.
  const FileList *const related = rule_related_files(context);
  for (size_t i = 0; i < related->count; i++) {
    bool hides_names = related->items[i]->summary.has_paste;
    array_each (const Include, include, &related->items[i]->summary.includes) {
      hides_names |= include->quoted && !include->target && !include->toolkit &&
                     !strstr(include->written, COMPAT_FOLDER);
    }
    if (hides_names) {
      return;
    }
  }
  if (isupper((unsigned char)token->start[prefix->name.length]) &&
      islower((unsigned char)token->start[0]) && prefix->name.length > strlen("cu")) {
    rule_report(
        context, token, "unknown-name", SEVERITY_WARNING,
        rule_format(
            context,
            "%.*s looks like a name of %s, but is in no table and is not declared in the project",
            TEXT_ARGS(token_text(token)), choice.row->library->title),
        "If it is the project's, pass the -I that finds its header. If it is from a newer toolkit, "
        "give it a row with --mappings.");
  }
}

static void translate_names(RuleContext *context) {
  const Source *const source = context->source;
  for (size_t i = 0; i < source->mapped.count; i++) {
    const Token *const token = source->mapped.items[i];
    if (!token->in_directive || (names_is_code(context, token) && !names_is_pasted(token))) {
      translate_name(context, token);
    }
  }
  array_each (const uint32_t, offset, &context->file->summary.lookalikes) {
    report_lookalike(context, source_token_at(source, *offset));
  }
}

const Rule NAMES_RULE = {
    .name = "names", .phase = PHASE_RENAME, .file = translate_names, .cue = ownership_cue};
