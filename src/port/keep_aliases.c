// This says which of a translation's edits a macro can stand in for, and chooses the macros. A rule
// decides for each place, and a macro holds in all. So a name gets the replacement that most of its
// places have, and the other places get twins.
#include "port/keep.h"

#include "index/pastes.h"
#include "lex/condition.h"
#include "rules/list.h"

#define RENAMING_RULES "names namespaces warp_overloads taken_names keywords standard_calls"
#define BOUNDS "__launch_bounds__"

const char *keep_maker(const Edit *edit) {
  return edit->maker ? RULES[edit->maker]->name : "";
}

static bool is_made_by(const Edit *edit, const char *rules) {
  return edit->maker && text_among(text_of(keep_maker(edit)), rules);
}

static const Directive *test_of(const KeptSource *kept, const Token *token) {
  const Directive *const directive = source_directive_of(&kept->source, token);
  return directive && (directive->kind == DIRECTIVE_IF || directive->kind == DIRECTIVE_ELIF)
             ? directive
             : NULL;
}

// A test that fails is still read.
static bool is_dead(const KeptSource *kept, const Token *token) {
  const Directive *const test = test_of(kept, token);
  return test ? test->branch && branches_of(&kept->branches, test->branch)->dead
              : branches_dead_at(&kept->branches, token->start);
}

bool keep_is_in_macro(const KeptSource *kept, const Token *token) {
  const Directive *const directive = source_directive_of(&kept->source, token);
  return directive && (directive->kind == DIRECTIVE_DEFINE || directive->kind == DIRECTIVE_UNDEF);
}

static const Include *include_at(const KeptSource *kept, const Edit *edit) {
  const Token *const token = source_token_at(&kept->source, edit->start);
  const Directive *const directive = source_directive_of(&kept->source, token);
  const Include *found = NULL;
  array_each (const Include, include, &kept->file->summary.includes) {
    const Token *const header = source_token_at(&kept->source, include->offset);
    if (include->offset + header->length >= edit->start &&
        (!found && source_directive_of(&kept->source, header) == directive)) {
      found = include;
    }
  }
  return found;
}

// PyTorch renames CUDA's names and headers to HIP's before any alias or stand-in is read. That
// would pass over a compat header, so an edit that leads to one is written out.
static bool is_lost_to_torch(const KeptSource *kept, const Edit *edit) {
  const Token *const token = source_token_at(&kept->source, edit->start);
  return kept->port->uses_torch && strstr(edit->text, "cu2hip") &&
         (token->kind == TOKEN_HEADER ||
          (token->entry && token->start[0] != '_' && token->entry->rows[0].kind != KIND_IMPLICIT));
}

bool keep_drops(const KeptSource *kept, const Edit *edit) {
  const Text text = text_trim(text_of(edit->text));
  if (!edit->maker) {
    return text.length == 0 || text.data[0] == '#'; // an #include that is added or moved
  }
  if (is_made_by(edit, "includes")) {
    // The mended name of a project's header lies between the quotes.
    const char before = kept->text.data[edit->start - (edit->start > 0)];
    if (edit->start == edit->end || (before != '"' && before != '<')) {
      const Include *const include = include_at(kept, edit);
      return !include || include->is_dead ||
             (keep_needs_stand_in(kept->port, NULL, include) && !is_lost_to_torch(kept, edit));
    }
  }
  return (is_made_by(edit, "pastes") &&
          (edit->start < edit->end || text_starts_with(text, "#define"))) ||
         is_dead(kept, source_token_at(&kept->source, edit->start));
}

static void add_rename(const KeptSource *kept, Renames *renames, const Token *token, Text value,
                       const char *condition) {
  const char *const spaced =
      string_format(kept->scratch, "%s%.*s", value.length ? " " : "", TEXT_ARGS(value));
  array_push(kept->scratch, renames,
             (Rename){{token_text(token), spaced, condition}, token, false});
}

// The host's pass reads kernels too, so __CUDA_ARCH__ can be an alias only in a condition, and not
// in one that sets the marks which both passes need.
static void rename_guard(const KeptSource *kept, const Token *token, Renames *renames) {
  const Options *const options = kept->port->project.options;
  const unsigned arch = guard_arch(options->compute_capability);
  const Directive *const test = test_of(kept, token);
  const Branch *const branch = test ? branches_of(&kept->branches, test) : NULL;
  Guard guard;
  if (!guard_read(token, options, &guard) ||
      (guard.kind == GUARD_ARCH && (!branch || branch->arch != arch || branch->sets_marks))) {
    return;
  }
  const unsigned value = guard.kind == GUARD_ARCH      ? arch
                         : guard.kind == GUARD_VERSION ? guard.value
                                                       : 1;
  add_rename(kept, renames, token, text_of(string_format(kept->scratch, "%u", value)),
             text_copy(kept->scratch, guard.hip));
}

// An alias is defined, and a function or a type was not.
static bool asks_for_no_macro(const Token *token) {
  bool is_macro = false;
  for (size_t i = 0; token->entry && i < token->entry->row_count; i++) {
    is_macro |= token->entry->rows[i].kind == KIND_MACRO;
  }
  return token->in_directive && condition_tests_definition(token) && !is_macro;
}

// A name, or each part of `thrust::cuda::par` that differs.
static Renames rename_parts(const KeptSource *kept, const Token *first, const Edit *edit) {
  const char *const end = kept->source.text.data + edit->end;
  Renames renames = {0};
  Text rest = text_of(edit->text);
  for (const Token *token = first; token->kind == TOKEN_NAME; token += 2) {
    const bool is_last = token[1].start >= end;
    const char *const joint = is_last && token == first ? NULL : text_find(rest, "::");
    const Text part = joint ? (Text){rest.data, (size_t)(joint - rest.data)} : rest;
    if (is_last == (joint != NULL) || (!is_last && !token_is(token + 1, "::")) ||
        asks_for_no_macro(token)) {
      break;
    }
    if (!text_equal(part, token_text(token))) {
      add_rename(kept, &renames, token, part, NULL);
    }
    if (is_last) {
      return renames;
    }
    rest = text_slice(rest, part.length + strlen("::"), rest.length);
  }
  return (Renames){0};
}

Renames keep_renames(const KeptSource *kept, const Edit *edit) {
  const Token *const token = source_token_at(&kept->source, edit->start);
  Renames renames = {0};
  if (is_made_by(edit, "guards")) {
    rename_guard(kept, token, &renames);
  } else if (is_made_by(edit, "launch_bounds") && !*edit->text) {
    const Alias bounds = {text_of(BOUNDS), "(...) CU2HIP_THREADS(__VA_ARGS__, 0)", "__HIP__"};
    array_push(kept->scratch, &renames, (Rename){bounds, token, false});
  } else if (is_made_by(edit, RENAMING_RULES) && edit->start < edit->end &&
             !is_lost_to_torch(kept, edit) && !token_among(token, "register __noinline__")) {
    return rename_parts(kept, token, edit);
  }
  return renames;
}

Renames keep_pasted_renames(const KeptSource *kept) {
  const FilePastes *const pastes = kept->port->index.pastes;
  Renames renames = {0};
  for (size_t i = 0; pastes && i < pastes[kept->file->number].uses.count; i++) {
    const PastedUse *const pasted = &pastes[kept->file->number].uses.items[i];
    const Token *const token = source_token_at(&kept->source, pasted->offset);
    // The rule may have taken another row of that name, for the number of arguments.
    array_each (const Use, use, &kept->file->uses) {
      const MappingRow *const row = use->row;
      if (pasted->choice.row && use->available && string_is(row->name, pasted->choice.row->name) &&
          !string_is(row->name, row->hip) && !is_dead(kept, token)) {
        const Alias alias = {text_of(row->name), string_format(kept->scratch, " %s", row->hip),
                             NULL};
        array_push(kept->scratch, &renames, (Rename){alias, token, true});
      }
    }
  }
  return renames;
}

// Whether a macro of this name would change what the token means.
static bool is_expanded(const KeptSource *kept, const Token *token, const Alias *alias) {
  const Directive *const directive = source_directive_of(&kept->source, token);
  if (token_is(token, BOUNDS) || is_dead(kept, token)) {
    return false;
  }
  if (!directive) {
    return true;
  }
  if (token == directive->hash + 2 && keep_is_in_macro(kept, token)) {
    // Programs set guards for an editor's sake, and a port by hand has the same aliases.
    return !alias->condition &&
           !(*alias->value && token_is(token + 1, alias->value + 1) && token + 2 == directive->end);
  }
  return !token_is(token + 1, "##") && !token_is(token - 1, "##") &&
         (directive->kind == DIRECTIVE_DEFINE || test_of(kept, token));
}

Renames keep_exceptions(const KeptSource *kept, const Aliases *aliases) {
  Renames exceptions = {0};
  const Changes *const changes = &kept->file->changes;
  size_t next = 0;
  for (const Token *token = kept->source.tokens; token->kind != TOKEN_END; token++) {
    const Alias *const alias =
        token->kind == TOKEN_NAME ? map_get(&aliases->by_name, token_text(token)) : NULL;
    const size_t offset = (size_t)(token->start - kept->source.text.data);
    while (next < changes->edits.count && changes->edits.items[next].end <= offset) {
      next++;
    }
    const bool is_edited =
        next < changes->edits.count && changes->edits.items[next].start <= offset;
    if (alias && !is_edited && is_expanded(kept, token, alias)) {
      array_push(kept->scratch, &exceptions, (Rename){*alias, token, false});
    }
  }
  return exceptions;
}

bool keep_has_alias(const Aliases *aliases, const Alias *alias) {
  const Alias *const found = map_get(&aliases->by_name, alias->name);
  return found && string_is(found->value, alias->value);
}

bool keep_concerns_others(const Project *project, const Alias *alias) {
  return !text_is(alias->name, BOUNDS) &&
         (alias->condition || !mapping_find_prefix(project->mappings, alias->name));
}

// One replacement of a name. The first also counts what holds for the name.
typedef struct Tally {
  Alias alias;
  size_t places;
  struct Tally *next;
  size_t exceptions;
  bool is_pasted; // then no twin can do its job
  bool is_in_macro;
  bool is_barred;
} Tally;

typedef struct {
  Arena *arena;
  Aliases proposed; // each is a Tally
} Vote;

static void count_renames(Vote *vote, const KeptSource *kept, const Renames *renames) {
  array_each (const Rename, rename, renames) {
    const Alias *const alias = &rename->alias;
    Tally *first = map_get(&vote->proposed.by_name, alias->name);
    Tally *tally = first;
    while (tally && !string_is(tally->alias.value, alias->value)) {
      tally = tally->next;
    }
    if (!tally) {
      tally = arena_new(vote->arena, Tally, 1);
      tally->alias = (Alias){text_of(text_copy(vote->arena, alias->name)),
                             string_copy(vote->arena, alias->value),
                             alias->condition ? string_copy(vote->arena, alias->condition) : NULL};
      if (first) {
        tally->next = first->next;
        first->next = tally;
      } else {
        first = *map_slot(vote->arena, &vote->proposed.by_name, tally->alias.name) = tally;
        array_push(vote->arena, &vote->proposed.sorted, &tally->alias);
      }
    }
    tally->places++;
    tally->is_pasted |= rename->is_pasted;
    first->is_in_macro |= keep_is_in_macro(kept, rename->token);
    // The project defines the name itself, so nothing else may.
    first->is_barred |=
        token_among(rename->token - 1, "define undef") && rename->token->in_directive;
  }
}

static void count_places(Vote *vote, const KeptSource *kept) {
  array_each (const Edit, edit, &kept->file->changes.edits) {
    const Renames renames = keep_drops(kept, edit) ? (Renames){0} : keep_renames(kept, edit);
    count_renames(vote, kept, &renames);
  }
  const Renames pasted = keep_pasted_renames(kept);
  count_renames(vote, kept, &pasted);
}

// A twin turns the alias off around its lines. That cannot be done for a macro's body, and would be
// wrong for a macro that is used on those lines and needs the alias.
static void count_exceptions(Vote *vote, const KeptSource *kept) {
  const Renames exceptions = keep_exceptions(kept, &vote->proposed);
  array_each (const Rename, exception, &exceptions) {
    Tally *const first = map_get(&vote->proposed.by_name, exception->alias.name);
    first->exceptions++;
    first->is_barred |= keep_is_in_macro(kept, exception->token) ||
                        (first->is_in_macro && !test_of(kept, exception->token));
  }
}

// A library that the project carries is read with the aliases on, and gets no twins.
static void spare_untranslated(Vote *vote, const Project *project) {
  array_each (ProjectFile *const, file, &project->files) {
    for (size_t i = 0; !file_is_translated(*file) && i < (*file)->summary.spelled.count; i++) {
      Tally *const first =
          map_get(&vote->proposed.by_name, (*file)->summary.spelled.items[i]->name);
      if (first && keep_concerns_others(project, &first->alias)) {
        first->is_barred = true;
      }
    }
  }
}

static void visit_sources(Port *port, Vote *vote, void (*visit)(Vote *, const KeptSource *)) {
  Arena *const scratch = arena_create();
  array_each (ProjectFile *const, file, &port->project.files) {
    KeptSource kept;
    if (keep_open(scratch, port, *file, &kept)) {
      visit(vote, &kept);
    }
    arena_reset(scratch);
  }
  arena_destroy(scratch);
}

static const Alias *winner_of(const Tally *first) {
  const Tally *best = first;
  for (const Tally *other = first->next; other; other = other->next) {
    const bool wins =
        other->is_pasted != best->is_pasted ? other->is_pasted : other->places > best->places;
    best = wins ? other : best;
  }
  return best->is_pasted || (!first->is_barred && best->places > first->exceptions) ? &best->alias
                                                                                    : NULL;
}

static int compare_aliases(const void *left, const void *right) {
  return strcmp((*(const Alias *const *)left)->name.data,
                (*(const Alias *const *)right)->name.data);
}

Aliases keep_choose_aliases(Port *port) {
  Vote vote = {.arena = port->project.arena};
  visit_sources(port, &vote, count_places);
  visit_sources(port, &vote, count_exceptions);
  spare_untranslated(&vote, &port->project);
  Aliases chosen = {0};
  array_each (const Alias *const, proposed, &vote.proposed.sorted) {
    const Alias *const alias = winner_of((const Tally *)*proposed);
    if (alias) {
      *map_slot(vote.arena, &chosen.by_name, alias->name) = (void *)alias;
      array_push(vote.arena, &chosen.sorted, alias);
    }
  }
  array_sort(&chosen.sorted, compare_aliases);
  return chosen;
}
