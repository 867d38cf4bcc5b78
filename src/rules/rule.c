// The edits, findings and look-ups that all rules share.
#include "rules/rule.h"

#include "project/graph.h"

static uint32_t offset_of(const RuleContext *context, const char *at) {
  return (uint32_t)(at - context->source->text.data);
}

bool rule_is_fenced(const RuleContext *context, const char *at) {
  return fences_hold(&context->fences, at);
}

bool rule_is_dead(const RuleContext *context, const Token *token) {
  return branches_dead_at(&context->branches, token->start);
}

void rule_replace_range(RuleContext *context, Text range, const char *text) {
  if (!rule_is_fenced(context, range.data)) {
    changes_replace(context->changes, range, text);
  }
}

void rule_replace(RuleContext *context, const Token *first, const Token *last, const char *text) {
  rule_replace_range(context, token_span(first, last), text);
}

void rule_insert_before(RuleContext *context, const Token *token, const char *text) {
  rule_replace_range(context, (Text){token->start, 0}, text);
}

void rule_insert_after(RuleContext *context, const Token *token, const char *text) {
  if (!rule_is_fenced(context, token->start)) {
    changes_append(context->changes, token_text(token), text);
  }
}

void rule_wrap(RuleContext *context, TokenRange range, const char *before, const char *after) {
  if (!rule_is_fenced(context, range.first->start)) {
    changes_wrap(context->changes, token_span(range.first, range.end - 1), before, after);
  }
}

void rule_drop(RuleContext *context, const Token *first, const Token *last) {
  Text range = token_span(first, last);
  range.length += strspn(range.data + range.length, " \t");
  rule_replace_range(context, range, "");
}

static bool is_silent_at(const RuleContext *context, const char *at) {
  return rule_is_fenced(context, at) || branches_dead_at(&context->branches, at);
}

void rule_report_range(RuleContext *context, Text range, const char *rule, Severity severity,
                       const char *message, const char *advice) {
  if (!is_silent_at(context, range.data)) {
    changes_report(context->changes, range, rule, severity, message, advice);
  }
}

void rule_report(RuleContext *context, const Token *token, const char *rule, Severity severity,
                 const char *message, const char *advice) {
  rule_report_range(context, token_text(token), rule, severity, message, advice);
}

bool rule_withdraw(RuleContext *context, const Token *token, const char *rule) {
  Changes *const changes = context->changes;
  const size_t count = changes->findings.count;
  size_t kept = 0;
  array_each (const Finding, finding, &changes->findings) {
    if (finding->offset != offset_of(context, token->start) ||
        (rule && !string_is(finding->rule, rule))) {
      changes->findings.items[kept++] = *finding;
    }
  }
  changes->findings.count = kept;
  return kept < count;
}

const char *rule_translated(RuleContext *context, const Token *first, const Token *last) {
  return changes_preview(context->scratch, context->changes, token_span(first, last),
                         context->phase_rank)
      .data;
}

void rule_need_header(RuleContext *context, const Token *token, const char *header) {
  ProjectFile *const file = context->file;
  const uint32_t offset = offset_of(context, token->start);
  if (is_silent_at(context, token->start)) {
    return;
  }
  if (string_is(header, RUNTIME_HEADER)) {
    file->first_runtime_use = offset < file->first_runtime_use ? offset : file->first_runtime_use;
    return;
  }
  array_each (Need, need, &file->needs) {
    if (string_is(need->header, header)) {
      need->offset = offset < need->offset ? offset : need->offset;
      return;
    }
  }
  array_push(context->changes->arena, &file->needs,
             (Need){string_copy(context->changes->arena, header), offset});
}

MappingChoice rule_choose(const RuleContext *context, const MappingEntry *entry,
                          int argument_count) {
  return index_choose(context->index, context->options, entry, argument_count);
}

const char *rule_hip_name(const RuleContext *context, Text name) {
  const MappingEntry *const entry = mapping_find(context->project->mappings, name);
  const MappingChoice choice = entry ? rule_choose(context, entry, -1) : (MappingChoice){0};
  return choice.available && choice.row->layer <= 1 ? choice.row->hip : NULL;
}

// How often the row has been used in this file, this time included.
static uint32_t count_use(RuleContext *context, MappingChoice choice) {
  array_each (Use, use, &context->file->uses) {
    if (use->row == choice.row) {
      return ++use->count;
    }
  }
  array_push(context->changes->arena, &context->file->uses, (Use){choice.row, choice.available, 1});
  return 1;
}

static void report_missing(RuleContext *context, Text range, const MappingRow *row) {
  const Version rocm = context->options->rocm;
  const bool is_family = row->kind == KIND_PREFIX || row->kind == KIND_HEADER_PREFIX;
  const bool is_header = row->kind == KIND_HEADER || row->kind == KIND_HEADER_PREFIX;
  const char *const name = is_family ? text_copy(context->scratch, range) : row->name;
  const char *const rule = *row->rule && row->fidelity == FIDELITY_NONE ? row->rule
                           : is_header                                  ? "unmapped-header"
                                                                        : "unmapped-api";
  const char *message =
      rule_format(context, "%s has no counterpart in ROCm %u.%u", name, VERSION_ARGS(rocm));
  const char *advice = row->note;
  if (row->fidelity != FIDELITY_NONE && row->rocm_since > rocm) {
    message = rule_format(context, "%s needs ROCm %u.%u, and the target is %u.%u", name,
                          VERSION_ARGS(row->rocm_since), VERSION_ARGS(rocm));
    advice = rule_format(context, "It becomes %s with --rocm %u.%u or later.", row->hip,
                         VERSION_ARGS(row->rocm_since));
  } else if (row->fidelity != FIDELITY_NONE && row->rocm_removed) {
    advice = rule_format(context, "ROCm had it as %s before %u.%u.", row->hip,
                         VERSION_ARGS(row->rocm_removed));
  } else if (!*advice) {
    advice = rule_format(context, "Rewrite this with what %s has.",
                         *row->library->amd ? row->library->amd : "HIP");
  }
  rule_report_range(context, range, rule, SEVERITY_ERROR, message, advice);
}

void rule_use_row(RuleContext *context, Text range, MappingChoice choice) {
  const MappingRow *const row = choice.row;
  if (is_silent_at(context, range.data)) {
    return;
  }
  const bool is_first = count_use(context, choice) == 1;
  if (!choice.available) {
    report_missing(context, range, row);
  } else if (row->fidelity == FIDELITY_DIFFERS && (is_first || row->kind == KIND_MEMBER)) {
    rule_report_range(context, range, *row->rule ? row->rule : "behaviour-differs",
                      SEVERITY_WARNING,
                      rule_format(context, "%s behaves differently on AMD", row->name), row->note);
  } else if (is_first && mapping_is_unproven(row, context->options->rocm)) {
    rule_report_range(context, range, "unproven-release", SEVERITY_WARNING,
                      rule_format(context, "%s is in ROCm %u.%u, and may not be in %u.%u", row->hip,
                                  VERSION_ARGS(row->rocm_since),
                                  VERSION_ARGS(context->options->rocm)),
                      "Compile the output to see.");
  }
}

const FileList *rule_related_files(RuleContext *context) {
  if (context->related.count == 0) {
    context->related = graph_related(context->scratch, context->project, context->file);
  }
  return &context->related;
}

bool rule_is_related(RuleContext *context, const ProjectFile *file) {
  if (!context->is_related) {
    const FileList *const related = rule_related_files(context);
    context->is_related = arena_new(context->scratch, bool, context->project->files.count);
    for (size_t i = 0; i < related->count; i++) {
      context->is_related[related->items[i]->number] = true;
    }
  }
  return context->is_related[file->number];
}

bool rule_project_spells(const RuleContext *context, const char *name) {
  return map_get(&context->index->spelled, text_of(name)) != NULL;
}
