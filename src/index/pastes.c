// This expands each macro use that may build a toolkit name, and gathers the names by the piece
// that they start with. A piece is changed only where all of its names agree.
#include "index/pastes.h"

#include "index/expander.h"
#include "lex/lexer.h"
#include "lex/syntax.h"
#include "project/graph.h"

enum { MOST_VARIANTS = 3 };

// A piece that pasted names start with.
typedef struct {
  const ProjectFile *file;
  uint32_t offset;
  const char *replacement; // that all of its names agree on so far
  bool disagrees;
} Lead;

typedef struct {
  const ProjectFile *file;
  uint32_t offset;
  MappingChoice choice;
  const char *wanted;
  const char *first; // its first piece and the others, as renaming names alone would leave them
  const char *rest;
  const Lead *lead;
} PastedName;

typedef struct {
  const Project *project;
  const Index *index;
  Arena *arena;
  Map leads; // "file offset": Lead
  ARRAY(Lead *) lead_list;
  ARRAY(PastedName) names;
  FilePastes *plans; // one for each file
} Planner;

static const OwnName *own_name(const Planner *planner, Text name, const bool *sees) {
  const OwnNames *const all = map_get(&planner->index->own_names, name);
  for (size_t i = 0; all && i < all->count; i++) {
    const OwnName *const own = all->items[i];
    if (sees[own->file->number] && own->scope == SCOPE_GLOBAL &&
        (own->restates_toolkit ? own->what == DECLARES_MACRO : !own->is_conditional)) {
      return own;
    }
  }
  return NULL;
}

static MappingChoice choose(const Planner *planner, Text name, const bool *sees) {
  const MappingEntry *const entry = mapping_find(planner->project->mappings, name);
  const bool counts =
      entry && entry->rows[0].kind < KIND_NAMESPACE && !own_name(planner, name, sees);
  return counts ? index_choose(planner->index, planner->project->options, entry, -1)
                : (MappingChoice){0};
}

static const char *translated(const Planner *planner, Text name, MappingChoice choice) {
  return choice.row && choice.available ? choice.row->hip : text_copy(planner->arena, name);
}

static Lead *lead_at(Planner *planner, const Piece *piece) {
  const char *const key =
      string_format(planner->arena, "%zu %u", piece->file->number, piece->offset);
  void **const slot = map_slot(planner->arena, &planner->leads, text_of(key));
  if (!*slot) {
    Lead *const lead = *slot = arena_new(planner->arena, Lead, 1);
    *lead = (Lead){.file = piece->file, .offset = piece->offset};
    array_push(planner->arena, &planner->lead_list, lead);
  }
  return *slot;
}

static void add_name(Planner *planner, const Atom *atom, const ProjectFile *file, uint32_t offset,
                     const bool *sees) {
  PastedName name = {.file = file, .offset = offset, .choice = choose(planner, atom->text, sees)};
  name.wanted = translated(planner, atom->text, name.choice);
  Buffer rest = {.arena = planner->arena};
  for (size_t i = 0; i < atom->piece_count; i++) {
    const Piece *const piece = &atom->pieces[i];
    const char *const text =
        translated(planner, piece->text,
                   piece->touches_paste ? (MappingChoice){0} : choose(planner, piece->text, sees));
    name.first = i == 0 ? text : name.first;
    buffer_add_string(&rest, i == 0 ? "" : text);
  }
  name.rest = buffer_text(&rest).data;

  Lead *const lead = lead_at(planner, atom->pieces);
  const Text wanted = text_of(name.wanted);
  const bool fits = name.choice.row && wanted.length > rest.length &&
                    text_ends_with(wanted, name.rest) && lead->file->selected;
  const char *const replacement =
      fits ? text_copy(planner->arena, text_slice(wanted, 0, wanted.length - rest.length))
           : name.first;
  lead->disagrees |= !fits || (lead->replacement && !string_is(lead->replacement, replacement));
  lead->replacement = replacement;
  name.lead = lead;
  array_push(planner->arena, &planner->names, name);
}

// In a macro's body, a name that is pasted from that macro's own parameters is not whole yet.
static bool has_open_parameter(const Atom *atom, const Directive *define, const ProjectFile *file) {
  for (size_t i = 0; i < atom->piece_count; i++) {
    if (atom->pieces[i].file == file && directive_has_parameter(define, atom->pieces[i].text)) {
      return true;
    }
  }
  return false;
}

static bool has_stem_between(const Summary *summary, size_t start, size_t end) {
  size_t low = 0;
  for (size_t high = summary->stems.count; low < high;) {
    const size_t middle = (low + high) / 2;
    low = summary->stems.items[middle] < start ? middle + 1 : low;
    high = summary->stems.items[middle] < start ? high : middle;
  }
  return low < summary->stems.count && summary->stems.items[low] <= end;
}

// Expanding is slow, and most pasting has nothing to do with the toolkit.
static bool may_build_toolkit_name(Expander *expander, const ProjectFile *file,
                                   const Source *source, const Token *first, const Token *last) {
  if (!expander_reach(expander, token_text(first)).pastes) {
    return false;
  }
  bool has_stem = has_stem_between(&file->summary, (size_t)(first->start - source->text.data),
                                   (size_t)(last->start - source->text.data));
  for (const Token *token = first; token <= last && token - first < SYNTAX_REACH && !has_stem;
       token++) {
    has_stem = token->kind == TOKEN_NAME && expander_reach(expander, token_text(token)).has_stem;
  }
  return has_stem;
}

// Whether the expansion has not built this name from these very pieces before.
static bool is_new(Arena *arena, Map *built, const Atom *atom) {
  Buffer key = {.arena = arena};
  for (size_t i = 0; i < atom->piece_count; i++) {
    buffer_format(&key, "%zu %u ", atom->pieces[i].file->number, atom->pieces[i].offset);
  }
  void **const slot = map_slot(arena, built, buffer_text(&key));
  const bool was_absent = !*slot;
  *slot = built;
  return was_absent;
}

static void read_uses(Planner *planner, Expander *expander, const ProjectFile *file,
                      const Source *source) {
  for (const Token *token = source->tokens; token->kind != TOKEN_END; token++) {
    const MacroTexts *const macros =
        token->kind == TOKEN_NAME ? map_get(&planner->index->macros, token_text(token)) : NULL;
    const Directive *const directive = macros ? source_directive_of(source, token) : NULL;
    if (!macros || (directive && (directive->kind != DIRECTIVE_DEFINE ||
                                  token < directive_macro_body(directive)))) {
      continue;
    }
    const Token *const last = token[1].symbol == '(' ? token + 1 + token[1].to_partner : token;
    const size_t known = planner->names.count;
    const uint32_t offset = (uint32_t)(token->start - source->text.data);
    expander->was_cut_short = false;
    for (size_t variant = 0; variant < macros->count && variant < MOST_VARIANTS; variant++) {
      expander->variant = variant;
      const Atoms atoms = may_build_toolkit_name(expander, file, source, token, last)
                              ? expander_run(expander, file, source, token, last)
                              : (Atoms){0};
      Map built = {0};
      array_each (const Atom, atom, &atoms) {
        if (atom->piece_count > 1 && !has_open_parameter(atom, directive, file) &&
            is_new(expander->atoms, &built, atom)) {
          add_name(planner, atom, file, offset, expander->sees);
        }
      }
      arena_reset(expander->atoms);
    }
    // A macro that uses such a macro is reported where it is used itself.
    if (expander->was_cut_short && !directive) {
      array_push(planner->project->arena, &planner->plans[file->number].unfollowed, offset);
    }
    // The uses among its arguments were part of it.
    token = planner->names.count > known ? last : token;
  }
}

static void read_file(Planner *planner, ProjectFile *file, Arena *scratch) {
  const Project *const project = planner->project;
  bool *const sees = arena_new(scratch, bool, project->files.count);
  const FileList related = graph_related(scratch, project, file);
  for (size_t i = 0; i < related.count; i++) {
    sees[related.items[i]->number] = true;
  }
  Text text;
  if (project_text(project, file, scratch, project->arena, &text)) {
    const Source source = source_lex(scratch, text, NULL);
    Expander expander = {
        .arena = scratch, .atoms = arena_create(), .index = planner->index, .sees = sees};
    read_uses(planner, &expander, file, &source);
    arena_destroy(expander.atoms);
  }
}

static const FilePastes *write_plan(const Planner *planner) {
  Arena *const arena = planner->project->arena;
  FilePastes *const plans = planner->plans;
  for (size_t i = 0; i < planner->lead_list.count; i++) {
    const Lead *const lead = planner->lead_list.items[i];
    array_push(
        arena, &plans[lead->file->number].pieces,
        (PieceEdit){lead->offset, lead->disagrees ? NULL : string_copy(arena, lead->replacement)});
  }
  array_each (const PastedName, name, &planner->names) {
    const char *const lead = name->lead->disagrees ? name->first : name->lead->replacement;
    const char *const built = string_format(planner->arena, "%s%s", lead, name->rest);
    const char *const alias = string_is(built, name->wanted)
                                  ? NULL
                                  : string_format(arena, "#define %s %s", built, name->wanted);
    if (alias || name->choice.row) {
      array_push(arena, &plans[name->file->number].uses,
                 (PastedUse){name->offset, name->choice, string_copy(arena, lead), alias});
    }
  }
  return plans;
}

static bool *find_files_to_read(const Project *project, Arena *arena, Arena *scratch) {
  bool *const wanted = arena_new(arena, bool, project->files.count);
  for (size_t i = 0; i < project->files.count; i++) {
    ProjectFile *const file = project->files.items[i];
    const FileList related =
        file->summary.has_paste ? graph_related(scratch, project, file) : (FileList){0};
    bool macros_have_stem = false;
    for (size_t j = 0; j < related.count; j++) {
      array_each (const MacroText, macro, &related.items[j]->summary.macros) {
        macros_have_stem |= macro->has_stem;
      }
    }
    for (size_t j = 0; j < related.count; j++) {
      wanted[related.items[j]->number] |=
          macros_have_stem || related.items[j]->summary.stems.count > 0;
    }
    arena_reset(scratch);
  }
  return wanted;
}

const FilePastes *pastes_plan(const Project *project, const Index *index, Arena *scratch) {
  Planner planner = {.project = project,
                     .index = index,
                     .arena = arena_create(),
                     .plans = arena_new(project->arena, FilePastes, project->files.count)};
  const bool *const wanted = find_files_to_read(project, planner.arena, scratch);
  for (size_t i = 0; i < project->files.count; i++) {
    if (wanted[i]) {
      read_file(&planner, project->files.items[i], scratch);
      arena_reset(scratch);
    }
  }
  const FilePastes *const plans = write_plan(&planner);
  arena_destroy(planner.arena);
  return plans;
}
