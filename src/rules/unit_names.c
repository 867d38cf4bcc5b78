// Answers what the files that share a unit with this one spell, pass and include. Rules ask for
// token after token, so the answers are gathered once. Headers with the same includers have the
// same answers, and sharing them keeps a header that includes thousands of others from taking
// quadratic time.
#include "lex/vector_names.h"
#include "project/graph.h"
#include "rules/rule.h"

#define ANY_VECTOR "<vector"

static void add(UnitNames *unit, Text name) {
  *map_slot(unit->arena, &unit->names, name) = unit;
}

static void add_file(UnitNames *unit, const Summary *summary) {
  array_each (const MappingEntry *const, entry, &summary->spelled) {
    add(unit, (*entry)->name);
    if ((*entry)->rows[0].kind == KIND_TYPE && vector_rank((*entry)->name)) {
      add(unit, text_of(ANY_VECTOR));
    }
  }
  array_each (const MappingEntry *const, entry, &summary->passed) {
    add(unit, text_of(string_format(unit->arena, "(%.*s", TEXT_ARGS((*entry)->name))));
  }
  array_each (const Include, include, &summary->includes) {
    if (include->toolkit && !include->target) {
      add(unit,
          text_of(string_format(unit->arena, "<%s", include->toolkit->rows[0].library->name)));
    }
  }
}

static bool have_same_includers(const ProjectFile *a, const ProjectFile *b) {
  bool are_same = a->includers.count > 0 && a->includers.count == b->includers.count;
  for (size_t i = 0; are_same && i < a->includers.count; i++) {
    are_same = a->includers.items[i] == b->includers.items[i];
  }
  return are_same;
}

static const Map *unit_names(RuleContext *context) {
  UnitNames *const unit = context->unit_names;
  if (unit->file != context->file &&
      !(unit->file && have_same_includers(unit->file, context->file))) {
    arena_reset(unit->arena);
    unit->names = (Map){0};
    const FileList files = graph_of_includers(context->scratch, context->project, context->file);
    array_each (ProjectFile *const, file, &files) {
      add_file(unit, &(*file)->summary);
    }
  }
  unit->file = context->file;
  return &unit->names;
}

bool rule_unit_spells(RuleContext *context, const char *names) {
  Text rest = text_of(names);
  for (Text name; text_split(&rest, ' ', &name);) {
    if (map_get(&context->index->spelled, name) && map_get(unit_names(context), name)) {
      return true;
    }
  }
  return false;
}

bool rule_unit_passes(RuleContext *context, Text function) {
  return map_get(unit_names(context),
                 text_of(rule_format(context, "(%.*s", TEXT_ARGS(function)))) != NULL;
}

bool rule_unit_has_vectors(RuleContext *context) {
  return map_get(unit_names(context), text_of(ANY_VECTOR)) != NULL;
}

bool rule_unit_includes(RuleContext *context, const char *library) {
  return map_get(unit_names(context), text_of(rule_format(context, "<%s", library))) != NULL;
}
