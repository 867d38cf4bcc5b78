// Carries out the plan of index/pastes.h for names that ## builds.
#include "index/pastes.h"
#include "rules/api/arguments.h"
#include "rules/names/names.h"

// The start of the outermost declaration or the directive that holds the token: a #define can
// stand before that.
static const Token *place_for_alias(const RuleContext *context, const Token *token) {
  const Directive *const directive = source_directive_of(context->source, token);
  if (directive) {
    return directive->hash;
  }
  while (token_enclosing(token)) {
    token = token_enclosing(token);
  }
  return syntax_statement_start(token);
}

static void add_alias(RuleContext *context, Map *added, const Token *use, const char *alias) {
  const Token *const place = place_for_alias(context, use);
  const Directive *const branch = source_branch_at(context->source, place->start);
  void **const slot = map_slot(context->scratch, added,
                               text_of(rule_format(context, "%p %s", (const void *)branch, alias)));
  if (!*slot) {
    *slot = context;
    const Text space = token_space_before(place);
    const bool starts_line = place[-1].kind == TOKEN_END || memchr(space.data, '\n', space.length);
    rule_insert_before(context, place,
                       rule_format(context, "%s%s\n", starts_line ? "" : "\n", alias));
  }
}

static bool is_planned(const FilePastes *plan, uint32_t offset) {
  array_each (const PieceEdit, piece, &plan->pieces) {
    if (piece->offset == offset) {
      return true;
    }
  }
  return false;
}

// A library's header may hold `cuda##name` and no use of it.
static void translate_unused_prefixes(RuleContext *context, const FilePastes *plan) {
  array_each (const Directive, directive, &context->source->directives) {
    for (const Token *token = directive->hash + 3;
         directive->kind == DIRECTIVE_DEFINE && token < directive->end; token++) {
      const bool leads =
          token->kind == TOKEN_NAME && token_is(token + 1, "##") && !token_is(token - 1, "##");
      const MappingEntry *const prefix =
          leads ? mapping_find_prefix(context->project->mappings, token_text(token)) : NULL;
      const MappingChoice choice = prefix ? rule_choose(context, prefix, -1) : (MappingChoice){0};
      if (!choice.available ||
          is_planned(plan, (uint32_t)(token->start - context->source->text.data)) ||
          map_get(&context->index->own_names, token_text(token))) {
        continue;
      }
      const char *const hip =
          rule_format(context, "%s%.*s", choice.row->hip,
                      TEXT_ARGS(text_slice(token_text(token), prefix->name.length, token->length)));
      rule_replace(context, token, token, hip);
      rule_report(
          context, token, "pasted-name",
          // Where the files that include it were seen, the macro is simply unused.
          context->file->includers.count > 0 ? SEVERITY_NOTE : SEVERITY_WARNING,
          rule_format(context,
                      "no use of this macro was seen, so the names that it builds were only given "
                      "the prefix %s",
                      hip),
          "Translate it together with the files that use it, so that each name is checked.");
    }
  }
}

// The call of `cuda(Malloc(&p, size))`, where the macro puts the start of the name in front.
static const Token *pasted_callee(const Token *macro, const MappingRow *row) {
  const Token *const name = macro + 2;
  const Text whole = text_of(row->name);
  return macro[1].symbol == '(' && name->kind == TOKEN_NAME && name->length < whole.length &&
                 text_equal(token_text(name),
                            text_slice(whole, whole.length - name->length, whole.length))
             ? name
             : NULL;
}

// Where the number of arguments calls for another function, the call gets the end of that one's
// name.
static void choose_by_arguments(RuleContext *context, const Token *callee, PastedUse *use) {
  const MappingChoice choice =
      rule_choose(context, mapping_find(context->project->mappings, text_of(use->choice.row->name)),
                  syntax_argument_count(context->scratch, callee));
  if (!choice.row || choice.row == use->choice.row) {
    return;
  }
  const char *const hip = choice.row->hip;
  if (choice.available && !string_is(hip, use->choice.row->hip)) {
    const char *const capital = strpbrk(hip, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const char *const ending = capital ? capital : hip;
    const char *const built = rule_format(context, "%s%s", use->lead, ending);
    rule_replace(context, callee, callee, ending);
    use->alias = string_is(built, hip) ? NULL : rule_format(context, "#define %s %s", built, hip);
  }
  use->choice = choice;
}

static void translate_pastes(RuleContext *context) {
  if (!context->index->pastes) {
    return;
  }
  const FilePastes *const plan = &context->index->pastes[context->file->number];
  array_each (const PieceEdit, piece, &plan->pieces) {
    const Token *const token = source_token_at(context->source, piece->offset);
    if (piece->text && (token->entry || !token_is(token, piece->text))) {
      rule_replace(context, token, token, piece->text);
    }
  }
  Map added = {0};
  const Token *completed = NULL; // A use is listed once for each definition of its macro.
  array_each (const PastedUse, use, &plan->uses) {
    const Token *const token = source_token_at(context->source, use->offset);
    const Token *const callee = use->choice.row ? pasted_callee(token, use->choice.row) : NULL;
    PastedUse actual = *use;
    if (callee) {
      choose_by_arguments(context, callee, &actual);
    }
    if (actual.alias) {
      add_alias(context, &added, token, actual.alias);
    }
    if (actual.choice.row) {
      names_use(context, token, token, actual.choice);
    }
    if (callee && callee != completed) {
      arguments_complete(context, callee, actual.choice);
      completed = callee;
    }
  }
  array_each (const uint32_t, offset, &plan->unfollowed) {
    rule_report(context, source_token_at(context->source, *offset), "pasted-name", SEVERITY_WARNING,
                "this macro expands too far to be followed, so a CUDA name that it builds with ## "
                "may be left",
                "Look at its expansion with `hipcc -E`, and mend such names by hand.");
  }
  if (context->file->summary.has_paste) {
    translate_unused_prefixes(context, plan);
  }
}

const Rule PASTES_RULE = {.name = "pastes", .phase = PHASE_RENAME, .file = translate_pastes};
