// Turns toolkit includes into headers that the chosen ROCm has, and mends the includes of project
// files: their spelling where Windows was lenient, and their names under --rename.
// Includes that the original did not have are added later, in port/placement.c.
#include "rules/rule.h"

#include "support/path.h"

#include <strings.h>

static bool is_compat(const char *header) {
  return text_starts_with(text_of(header), COMPAT_FOLDER "/");
}

// The whole line with its line end, or just the directive where a comment shares the line.
static Text range_to_drop(const RuleContext *context, const Directive *directive) {
  const char *start = directive->hash->start;
  const char *const file_start = context->source->text.data;
  while (start > file_start && (start[-1] == ' ' || start[-1] == '\t')) {
    start--;
  }
  const bool alone =
      text_trim(token_space_before(directive->end)).length == 0 &&
      (directive->hash[-1].kind == TOKEN_END || start[-1] == '\n' || start[-1] == '\r');
  if (!alone) {
    return token_span(directive->hash, directive->end - 1);
  }
  const char *end = directive->end->start;
  end += *end == '\r';
  end += *end == '\n';
  return (Text){start, (size_t)(end - start)};
}

static void provide(RuleContext *context, const Include *include, const char *header,
                    Text droppable) {
  const uint32_t start =
      droppable.data ? (uint32_t)(droppable.data - context->source->text.data) : 0;
  Arena *const arena = context->changes->arena;
  array_push(arena, &context->file->provided,
             (Provided){string_copy(arena, header), include->offset, include->is_conditional, start,
                        start + (uint32_t)droppable.length});
}

static bool is_provided(const RuleContext *context, const Directive *directive,
                        const char *header) {
  array_each (const Provided, earlier, &context->file->provided) {
    if (string_is(earlier->header, header) &&
        (!earlier->is_conditional ||
         source_branch_at(context->source, context->source->text.data + earlier->offset) ==
             directive->branch)) {
      return true;
    }
  }
  return false;
}

static bool unit_uses_header(RuleContext *context, Text header) {
  const FileList *const related = rule_related_files(context);
  for (size_t i = 0; i < related->count; i++) {
    const Summary *const summary = &related->items[i]->summary;
    for (size_t j = 0; j < summary->spelled.count; j++) {
      const MappingEntry *const entry = summary->spelled.items[j];
      for (size_t k = 0; k < entry->row_count; k++) {
        if (text_is(header, entry->rows[k].header) && !rule_own_name(context, entry->name)) {
          return true;
        }
      }
    }
  }
  return false;
}

static const char *spelling_of(RuleContext *context, const Include *include, const char *header) {
  if (!is_compat(header)) {
    return rule_format(context, include->quoted ? "\"%s\"" : "<%s>", header);
  }
  Arena *const arena = context->changes->arena;
  string_list_add(arena, &context->file->compat_headers, string_copy(arena, header));
  return rule_format(context, "\"%s\"",
                     path_relative(context->scratch, header,
                                   path_folder(context->scratch, context->file->output)));
}

static void replace_toolkit_include(RuleContext *context, const Include *include,
                                    const Token *token, const MappingRow *row) {
  const Directive *const directive = source_directive_of(context->source, token);
  StringList headers = {0};
  Text list = text_of(row->hip);
  for (Text word; text_split(&list, ' ', &word);) {
    const bool optional = text_starts_with(word, "+");
    const char *const header = text_copy(context->scratch, text_slice(word, optional, word.length));
    if (!*header ||
        (optional && (context->file->is_c || !unit_uses_header(context, text_of(header))))) {
      continue;
    }
    if (is_compat(header) && context->options->inline_compat) {
      rule_need_header(context, token, header);
    } else if (string_is(header, include->written) || !is_provided(context, directive, header)) {
      array_push(context->scratch, &headers, header);
    }
  }
  const Text line = range_to_drop(context, directive);
  if (headers.count == 0) {
    rule_replace_range(context, line, "");
  }
  // CUDA's C headers are often included in extern "C", and HIP's hold templates.
  const bool needs_linkage = headers.count > 0 &&
                             (include->is_nested || context->file->is_nested) &&
                             !string_is(headers.items[0], include->written);
  if (needs_linkage) {
    rule_insert_before(context, directive->hash, "#ifdef __cplusplus\nextern \"C++\" {\n#endif\n");
  }
  for (size_t i = 0; i < headers.count; i++) {
    const char *const spelling = spelling_of(context, include, headers.items[i]);
    if (i > 0) {
      rule_insert_before(context, directive->end, rule_format(context, "\n#include %s", spelling));
    } else if (!token_is(token, spelling)) {
      rule_replace(context, token, token, spelling);
    }
    provide(context, include, headers.items[i],
            headers.count == 1 && !needs_linkage ? line : (Text){0});
  }
  if (needs_linkage) {
    rule_insert_before(context, directive->end, "\n#ifdef __cplusplus\n}\n#endif");
  }
}

// Where only one header can be named, it is the first real one.
static void replace_toolkit_test(RuleContext *context, const Include *include, const Token *token,
                                 const MappingRow *row) {
  Text list = text_of(row->hip);
  Text first = {0};
  text_split(&list, ' ', &first);
  const char *const header = first.length > 0 && first.data[0] != '+'
                                 ? text_copy(context->scratch, first)
                                 : RUNTIME_HEADER;
  rule_replace(context, token, token,
               spelling_of(context, include, is_compat(header) ? RUNTIME_HEADER : header));
}

static void translate_toolkit_include(RuleContext *context, const Include *include,
                                      const Token *token) {
  const MappingChoice choice = rule_choose(context, include->toolkit, -1);
  if (!choice.row || (include->is_test && !choice.available)) {
    return;
  }
  rule_use_row(context, text_slice(token_text(token), 1, token->length - 1), choice);
  if (!choice.available || (choice.row->kind == KIND_HEADER_PREFIX &&
                            (!*choice.row->hip || string_is(choice.row->name, choice.row->hip)))) {
    return;
  }
  if (choice.row->kind == KIND_HEADER_PREFIX && text_ends_with(text_of(choice.row->hip), "/")) {
    const char *const header =
        rule_format(context, "%s%s", choice.row->hip, include->written + strlen(choice.row->name));
    rule_replace(context, token, token, spelling_of(context, include, header));
  } else if (include->is_test || include->in_macro) {
    replace_toolkit_test(context, include, token, choice.row);
  } else {
    replace_toolkit_include(context, include, token, choice.row);
  }
}

static bool holds_cuda(const ProjectFile *file) {
  bool found = false;
  array_each (const Include, include, &file->summary.includes) {
    found |= include->toolkit != NULL;
  }
  for (size_t i = 0; i < file->summary.spelled.count; i++) {
    const MappingRow *const row = &file->summary.spelled.items[i]->rows[0];
    found |=
        row->kind <= KIND_CONSTANT && row->kind != KIND_DEVICE && !string_is(row->name, row->hip);
  }
  return found;
}

static void mend_project_include(RuleContext *context, const Include *include, const Token *token) {
  const ProjectFile *const target = include->target;
  char *const path = string_copy(context->scratch, include->written);
  const size_t length = strlen(path);
  const size_t target_length = strlen(target->absolute);
  for (size_t back = 1, agrees = 1; back <= length; back++) {
    char *const at = &path[length - back];
    *at = (char)(*at == '\\' ? '/' : *at);
    agrees = agrees && back <= target_length &&
             strncasecmp(at, &target->absolute[target_length - back], 1) == 0;
    *at = (char)(agrees ? target->absolute[target_length - back] : *at);
  }
  const bool renamed = target->selected && target->output != target->relative &&
                       text_ends_with(text_of(path), ".cu");
  const char *const mended =
      renamed ? rule_format(context, "%.*s.hip", (int)(length - strlen(".cu")), path) : path;
  if (!string_is(mended, include->written)) {
    rule_set_suits_cuda(context, true);
    rule_replace_range(context, text_slice(token_text(token), 1, token->length - 1), mended);
    rule_set_suits_cuda(context, false);
  }
  if (include->toolkit) {
    rule_report(context, token, "ambiguous-include", SEVERITY_NOTE,
                rule_format(context,
                            "this was taken for the project's %s, not the toolkit's header",
                            target->path),
                "If the toolkit's is meant, write it in angle brackets.");
  }
  if (!target->selected && context->project->request->output_folder && !include->is_test &&
      holds_cuda(target)) {
    rule_report(context, token, "outside-include", SEVERITY_WARNING,
                rule_format(context, "%s holds CUDA, but is not among the files being translated",
                            target->path),
                "Name it too, or a folder that holds both.");
  }
}

// An include that an earlier run wrote.
static void keep_compat_include(RuleContext *context, const Include *include, const Token *token,
                                const char *header) {
  const Project *const project = context->project;
  const char *const absolute = path_join(
      context->scratch, path_folder(context->scratch, context->file->absolute), include->written);
  if (project->request->output_folder && !project_find(project, absolute)) {
    const char *const spelling = spelling_of(context, include, header);
    if (!token_is(token, spelling)) {
      rule_replace(context, token, token, spelling);
    }
  }
  provide(context, include, header, (Text){0});
}

static void translate_includes(RuleContext *context) {
  array_each (const Include, include, &context->file->summary.includes) {
    const Token *const token = source_token_at(context->source, include->offset);
    const char *const compat = strstr(include->written, COMPAT_FOLDER "/");
    if (include->target) {
      mend_project_include(context, include, token);
    } else if (include->toolkit && !rule_is_fenced(context, token->start)) {
      translate_toolkit_include(context, include, token);
    } else if (compat && !include->is_test) {
      keep_compat_include(context, include, token, compat);
    } else if (!include->is_test) {
      provide(context, include, include->written, (Text){0});
    }
  }
}

const Rule INCLUDES_RULE = {.name = "includes", .phase = PHASE_RENAME, .file = translate_includes};
