// This writes findings as JSON and SARIF through Jansson, and as GitHub's workflow commands.
#include "report/formats.h"

#include "changes/catalog.h"
#include "report/escape.h"
#include "support/path.h"

enum { JSON_VERSION = 1 };

#define SARIF_SCHEMA                                                                               \
  "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
#define SARIF_BASE "%SRCROOT%"

static json_t *string_json(Arena *arena, const char *string) {
  return escape_json(arena, text_of(string));
}

static json_t *position_json(const Finding *finding, size_t position) {
  return finding->line ? json_integer((json_int_t)position) : json_null();
}

static json_t *finding_json(Arena *arena, const Result *result) {
  const Finding *const finding = result->finding;
  json_t *const object = json_object();
  json_object_set_new(object, "file", string_json(arena, result->file->path));
  json_object_set_new(object, "line", position_json(finding, finding->line));
  json_object_set_new(object, "column", position_json(finding, finding->column));
  json_object_set_new(object, "severity", json_string(severity_name(finding->severity)));
  json_object_set_new(object, "rule", string_json(arena, finding->rule));
  json_object_set_new(object, "message", string_json(arena, finding->message));
  json_object_set_new(object, "advice", string_json(arena, finding->advice));
  json_object_set_new(object, "subject", escape_json(arena, finding_subject(finding)));
  json_object_set_new(object, "code", escape_json(arena, finding->excerpt));
  return object;
}

void formats_set_findings(Arena *arena, json_t *object, const Results *results) {
  json_t *const findings = json_array();
  array_each (const Result, result, &results->list) {
    json_array_append_new(findings, finding_json(arena, result));
  }
  json_t *const errors = json_array();
  array_each (const char *, error, &results->errors) {
    json_array_append_new(errors, string_json(arena, *error));
  }
  json_object_set_new(object, "findings", findings);
  json_object_set_new(object, "errors", errors);
}

void formats_add_json(Buffer *out, const Results *results) {
  json_t *const root = json_pack(
      "{si ss s{sI sI sI sI sI}}", "version", JSON_VERSION, "cu2hip", CU2HIP_VERSION, "summary",
      "files", (json_int_t)results->files.count, "errors",
      (json_int_t)results_count(results, SEVERITY_ERROR), "warnings",
      (json_int_t)results_count(results, SEVERITY_WARNING), "notes",
      (json_int_t)results_count(results, SEVERITY_NOTE), "in_baseline", (json_int_t)results->known);
  formats_set_findings(out->arena, root, results);
  escape_add_json(out, root, JSON_INDENT(2));
}

static Text message_with_advice(Arena *arena, const Finding *finding) {
  return text_of(string_format(arena, "%s%s%s", finding->message, *finding->advice ? "\n" : "",
                               finding->advice));
}

// From the current folder where the file lies below it, else absolute.
static const char *workspace_path(Arena *arena, const char *current, const ProjectFile *file) {
  return path_is_within(file->absolute, current) ? path_relative(arena, file->absolute, current)
                                                 : file->absolute;
}

// In SARIF's messages "{0}" is a placeholder, and "[a](b)" a link.
static json_t *sarif_message(Arena *arena, Text text) {
  Buffer plain = {.arena = arena};
  for (size_t i = 0; i < text.length; i++) {
    const char character = text.data[i];
    if (character == '{' || character == '}') {
      buffer_add_char(&plain, character);
    } else if (character == '(' && i > 0 && text.data[i - 1] == ']') {
      buffer_add_char(&plain, ' ');
    }
    buffer_add_char(&plain, character);
  }
  return json_pack("{so}", "text", escape_json(arena, buffer_text(&plain)));
}

static const char *uri_of(Arena *arena, const char *path) {
  Buffer uri = {.arena = arena};
  buffer_add_string(&uri, path[0] == '/' ? "file://" : "");
  escape_add_uri_path(&uri, text_of(path));
  return buffer_text(&uri).data;
}

static json_t *sarif_location(Arena *arena, const char *current, const Result *result) {
  const Finding *const finding = result->finding;
  const char *const path = workspace_path(arena, current, result->file);
  json_t *region = NULL;
  if (finding->line) {
    region = json_pack("{sI sI sI s{so}}", "startLine", (json_int_t)finding->line, "startColumn",
                       (json_int_t)finding_start_column(finding), "endColumn",
                       (json_int_t)finding_end_column(finding), "snippet", "text",
                       escape_json(arena, finding_subject(finding)));
  }
  return json_pack("{s{s{ss ss*} so*}}", "physicalLocation", "artifactLocation", "uri",
                   uri_of(arena, path), "uriBaseId", path[0] == '/' ? NULL : SARIF_BASE, "region",
                   region);
}

static json_t *sarif_rule(Arena *arena, const char *name) {
  json_t *const rule = json_pack("{so}", "id", string_json(arena, name));
  const Text page = catalog_page(text_of(name));
  if (page.data) {
    json_t *const help = sarif_message(arena, page);
    json_object_set(help, "markdown", json_object_get(help, "text"));
    json_object_set_new(rule, "shortDescription",
                        sarif_message(arena, catalog_summary(text_of(name))));
    json_object_set_new(rule, "help", help);
  }
  return rule;
}

static json_t *sarif_invocation(Arena *arena, const Results *results) {
  json_t *const notifications = json_array();
  array_each (const char *, error, &results->errors) {
    json_array_append_new(notifications, json_pack("{ss so}", "level", "error", "message",
                                                   sarif_message(arena, text_of(*error))));
  }
  return json_pack("{sb so}", "executionSuccessful", !results_are_incomplete(results),
                   "toolExecutionNotifications", notifications);
}

void formats_add_sarif(Buffer *out, const Results *results) {
  Arena *const arena = out->arena;
  const char *const current = path_absolute(arena, ".");
  StringList rule_names = {0};
  json_t *const rules = json_array();
  json_t *const list = json_array();
  array_each (const Result, result, &results->list) {
    const Finding *const finding = result->finding;
    size_t place = 0;
    while (place < rule_names.count && !string_is(rule_names.items[place], finding->rule)) {
      place++;
    }
    if (place == rule_names.count) {
      array_push(arena, &rule_names, finding->rule);
      json_array_append_new(rules, sarif_rule(arena, finding->rule));
    }
    json_array_append_new(
        list, json_pack("{so sI ss so s[o]}", "ruleId", string_json(arena, finding->rule),
                        "ruleIndex", (json_int_t)place, "level", severity_name(finding->severity),
                        "message", sarif_message(arena, message_with_advice(arena, finding)),
                        "locations", sarif_location(arena, current, result)));
  }
  const char *const base = string_is(current, "/") ? "/" : string_format(arena, "%s/", current);
  json_t *const tool = json_pack("{s{ss ss so}}", "driver", "name", "cu2hip", "version",
                                 CU2HIP_VERSION, "rules", rules);
  json_t *const run =
      json_pack("{so s[o] s{s{ss}} ss so}", "tool", tool, "invocations",
                sarif_invocation(arena, results), "originalUriBaseIds", SARIF_BASE, "uri",
                uri_of(arena, base), "columnKind", "unicodeCodePoints", "results", list);
  escape_add_json(
      out, json_pack("{ss ss s[o]}", "$schema", SARIF_SCHEMA, "version", "2.1.0", "runs", run),
      JSON_INDENT(2));
}

// `reserved` has the characters that would end this part of a workflow command.
static void github_add(Buffer *out, Text text, const char *reserved) {
  Buffer encoded = {.arena = out->arena};
  for (size_t i = 0; i < text.length; i++) {
    if (text.data[i] && strchr(reserved, text.data[i])) {
      buffer_format(&encoded, "%%%02X", (unsigned)text.data[i]);
    } else {
      buffer_add_char(&encoded, text.data[i]);
    }
  }
  buffer_add_string(out, escape_line(out->arena, buffer_text(&encoded)));
}

void formats_add_github(Buffer *out, const Results *results) {
  static const char IN_MESSAGE[] = "%\r\n";
  static const char IN_PROPERTY[] = "%\r\n:,";
  const char *const current = path_absolute(out->arena, ".");
  array_each (const char *, error, &results->errors) {
    buffer_add_string(out, "::error title=cu2hip::");
    github_add(out, text_of(*error), IN_MESSAGE);
    buffer_add_char(out, '\n');
  }
  array_each (const Result, result, &results->list) {
    const Finding *const finding = result->finding;
    buffer_format(out, "::%s file=",
                  finding->severity == SEVERITY_NOTE ? "notice" : severity_name(finding->severity));
    github_add(out, text_of(workspace_path(out->arena, current, result->file)), IN_PROPERTY);
    if (finding->line) {
      buffer_format(out, ",line=%u,col=%zu,endColumn=%zu", finding->line,
                    finding_start_column(finding), finding_end_column(finding));
    }
    buffer_add_string(out, ",title=cu2hip ");
    github_add(out, text_of(finding->rule), IN_PROPERTY);
    buffer_add_string(out, "::");
    github_add(out, message_with_advice(out->arena, finding), IN_MESSAGE);
    buffer_add_char(out, '\n');
  }
}
