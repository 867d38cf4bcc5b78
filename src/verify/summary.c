// This counts the outcomes, groups the failures by their cause, and writes the three formats.
#include "verify/summary.h"

#include "command/words.h"
#include "report/text.h"
#include "support/terminal.h"

#include <jansson.h>

enum { RESULT_VERSION = 1, MOST_MESSAGE_LINES = 30 };

typedef struct {
  const char *cause;
  ARRAY(const Outcome *) failures;
} Group;

typedef ARRAY(Group) GroupList;

static const char *const WARNED_NAMES[] = {
    [WARNED_NEVER] = "silent", [WARNED_ELSEWHERE] = "elsewhere", [WARNED_AT_CAUSE] = "reported"};

size_t summary_count(const OutcomeList *outcomes, Verdict verdict) {
  size_t count = 0;
  array_each (const Outcome, outcome, outcomes) {
    count += outcome->verdict == verdict;
  }
  return count;
}

static size_t count_done(const OutcomeList *outcomes, Step step) {
  size_t count = 0;
  array_each (const Outcome, outcome, outcomes) {
    count += outcome->done[step] && outcome->verdict != VERDICT_EXCLUDED;
  }
  return count;
}

static size_t count_judged(const OutcomeList *outcomes) {
  return outcomes->count - summary_count(outcomes, VERDICT_EXCLUDED);
}

// Whether the translator could have announced this failure.
static bool is_build_failure(const Outcome *outcome) {
  return outcome->verdict == VERDICT_FAILED && outcome->done[STEP_TRANSLATED] &&
         outcome->stopped_at <= STEP_LINKED;
}

static size_t count_unreported(const OutcomeList *outcomes) {
  size_t count = 0;
  array_each (const Outcome, outcome, outcomes) {
    count += is_build_failure(outcome) && outcome->diagnosis.warned != WARNED_AT_CAUSE;
  }
  return count;
}

// "not run: no AMD GPU"
static const char *stop_text(Arena *arena, const Outcome *outcome) {
  if (outcome->verdict == VERDICT_EXCLUDED || outcome->verdict == VERDICT_UNUSABLE) {
    return outcome->reason;
  }
  const Step step = outcome->stopped_at;
  return string_format(arena, "not %s: %s", step == STEP_RAN ? "run" : verify_step_name(step),
                       outcome->reason);
}

void summary_outcome(Buffer *out, const Outcome *outcome, bool messages) {
  Buffer head = {.arena = out->arena};
  buffer_format(&head, "%-10s %s:", verify_verdict_name(outcome->verdict), outcome->name);
  const char *separator = " ";
  for (Step step = 0; step < STEP_COUNT && outcome->verdict != VERDICT_EXCLUDED; step++) {
    if (outcome->done[step]) {
      buffer_format(&head, "%s%s", separator, verify_step_name(step));
      separator = ", ";
    }
  }
  if (outcome->reason) {
    buffer_format(&head, "%s%s", *separator == ',' ? "; " : " ",
                  outcome->verdict == VERDICT_PASSED ? outcome->reason
                                                     : stop_text(out->arena, outcome));
  }
  terminal_add_line(out, "%s", buffer_text(&head).data);
  if (messages && outcome->verdict == VERDICT_FAILED &&
      outcome->error_findings + outcome->warning_findings > 0) {
    buffer_format(out, "    the translation has %s and %s: see `cu2hip check`\n",
                  text_report_count(out->arena, outcome->error_findings, "error"),
                  text_report_count(out->arena, outcome->warning_findings, "warning"));
  }
  Text rest = outcome->diagnosis.messages;
  unsigned lines = 0;
  for (Text line; messages && outcome->verdict == VERDICT_FAILED && rest.length > 0 &&
                  lines++ < MOST_MESSAGE_LINES && text_split(&rest, '\n', &line);) {
    terminal_add_line(out, "    %.*s", TEXT_ARGS(line));
  }
}

static int by_size(const void *left, const void *right) {
  const Group *const a = left;
  const Group *const b = right;
  const int order = three_way(b->failures.count, a->failures.count);
  return order ? order : strcmp(a->cause, b->cause);
}

static GroupList group_failures(Arena *arena, const OutcomeList *outcomes) {
  GroupList groups = {0};
  array_each (const Outcome, outcome, outcomes) {
    if (outcome->verdict != VERDICT_FAILED) {
      continue;
    }
    size_t i = 0;
    while (i < groups.count && !string_is(groups.items[i].cause, outcome->diagnosis.cause)) {
      i++;
    }
    if (i == groups.count) {
      array_push(arena, &groups, (Group){.cause = outcome->diagnosis.cause});
    }
    array_push(arena, &groups.items[i].failures, outcome);
  }
  array_sort(&groups, by_size);
  return groups;
}

static void add_groups(Buffer *out, const OutcomeList *outcomes) {
  const GroupList groups = group_failures(out->arena, outcomes);
  buffer_add_string(out, groups.count ? "\nFailures by cause:\n" : "");
  array_each (const Group, group, &groups) {
    terminal_add_line(out, "%5zu  %s", group->failures.count, group->cause);
    array_each (const Outcome *const, failure, &group->failures) {
      const Outcome *const outcome = *failure;
      const char *const rule = outcome->diagnosis.rule;
      const char *const mark =
          is_build_failure(outcome)
              ? string_format(out->arena, " [%s%s%s]", WARNED_NAMES[outcome->diagnosis.warned],
                              rule ? ": " : "", rule ? rule : "")
              : "";
      terminal_add_line(out, "         %s%s: %s", outcome->name, mark, outcome->reason);
    }
  }
}

static bool takes_step(VerifyMode mode, Step step) {
  static const Step RANGES[][2] = {[VERIFY_ALL] = {STEP_TRANSLATED, STEP_MATCHED},
                                   [VERIFY_COMPILE_ONLY] = {STEP_TRANSLATED, STEP_COMPILED},
                                   [VERIFY_BUILD_ONLY] = {STEP_TRANSLATED, STEP_LINKED},
                                   [VERIFY_RUN_ONLY] = {STEP_RAN, STEP_MATCHED},
                                   [VERIFY_RECORD] = {STEP_COMPILED, STEP_RAN}};
  return (step >= RANGES[mode][0] && step <= RANGES[mode][1]) ||
         (step == STEP_RECORDED && mode == VERIFY_RECORD);
}

void summary_text(Buffer *out, const VerifyRequest *request, const OutcomeList *outcomes) {
  add_groups(out, outcomes);
  if (request->launcher) {
    buffer_add_char(out, '\n');
    terminal_add_line(out, "launcher: %s", request->launcher);
  }
  const size_t judged = count_judged(outcomes);
  buffer_format(out, "\n%zu %s%s", judged, request->per_file ? "file" : "program",
                judged == 1 ? "" : "s");
  const char *separator = ":";
  for (Step step = 0; step < STEP_COUNT; step++) {
    if (takes_step(request->mode, step)) {
      const size_t done = count_done(outcomes, step);
      buffer_format(out, "%s %zu %s", separator, done, verify_step_name(step));
      if (step == STEP_COMPILED && request->mode == VERIFY_COMPILE_ONLY && judged > 0) {
        const size_t per_mille = done * 1000 / judged; // rounded down, so that 100% means all
        buffer_format(out, " (%zu.%zu%%)", per_mille / 10, per_mille % 10);
      }
      separator = ",";
    }
  }
  buffer_format(out, "\n%zu passed", summary_count(outcomes, VERDICT_PASSED));
  const size_t unreported = count_unreported(outcomes);
  for (Verdict verdict = VERDICT_FAILED; verdict < VERDICT_COUNT; verdict++) {
    const size_t count = summary_count(outcomes, verdict);
    if (count > 0) {
      buffer_format(out, ", %zu %s", count, verify_verdict_name(verdict));
    }
    if (verdict == VERDICT_FAILED && unreported > 0) {
      buffer_format(out, " (%zu with no error finding at the cause)", unreported);
    }
  }
  buffer_add_char(out, '\n');
}

// Compilers and programs print any bytes, and neither JSON nor XML takes them all.
static const char *printable(Arena *arena, const char *text) {
  json_t *const as_utf8 = json_string(text);
  const bool is_utf8 = as_utf8 != NULL;
  json_decref(as_utf8);
  char *const copy = string_copy(arena, text);
  for (char *at = copy; *at; at++) {
    const unsigned char byte = (unsigned char)*at;
    if ((byte < ' ' && byte != '\n' && byte != '\t') || (byte > '~' && !is_utf8)) {
      *at = '?';
    }
  }
  return copy;
}

static void set_string(Arena *arena, json_t *object, const char *key, const char *value) {
  if (value) {
    json_object_set_new(object, key, json_string(printable(arena, value)));
  }
}

static void set_count(json_t *object, const char *key, size_t count) {
  json_object_set_new(object, key, json_integer((json_int_t)count));
}

static json_t *outcome_json(Arena *arena, const Outcome *outcome) {
  const Diagnosis *const diagnosis = &outcome->diagnosis;
  json_t *const json = json_object();
  json_t *const steps = json_array();
  for (Step step = 0; step < STEP_COUNT; step++) {
    if (outcome->done[step]) {
      json_array_append_new(steps, json_string(verify_step_name(step)));
    }
  }
  set_string(arena, json, "name", outcome->name);
  set_string(arena, json, "verdict", verify_verdict_name(outcome->verdict));
  json_object_set_new(json, "steps", steps);
  set_string(arena, json, "reason", outcome->reason);
  set_string(arena, json, "cause", diagnosis->cause);
  set_string(arena, json, "message", diagnosis->message);
  if (diagnosis->path) {
    set_string(arena, json, "file", diagnosis->path);
    set_count(json, "line", diagnosis->line);
  }
  set_string(arena, json, "finding",
             is_build_failure(outcome) ? WARNED_NAMES[diagnosis->warned] : NULL);
  set_string(arena, json, "rule", diagnosis->rule);
  set_string(arena, json, "log", diagnosis->messages.length ? diagnosis->messages.data : NULL);
  set_count(json, "error_findings", outcome->error_findings);
  set_count(json, "warning_findings", outcome->warning_findings);
  set_count(json, "units", outcome->compiled_units);
  set_count(json, "cached_units", outcome->cached_units);
  set_count(json, "milliseconds", (size_t)outcome->milliseconds);
  return json;
}

void summary_json(Buffer *out, const VerifyRequest *request, const OutcomeList *outcomes) {
  Arena *const arena = out->arena;
  json_t *const totals = json_object();
  json_t *const results = json_array();
  set_count(totals, "counted", count_judged(outcomes));
  for (Step step = 0; step < STEP_COUNT; step++) {
    set_count(totals, verify_step_name(step), count_done(outcomes, step));
  }
  for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++) {
    set_count(totals, verify_verdict_name(verdict), summary_count(outcomes, verdict));
  }
  set_count(totals, "unreported", count_unreported(outcomes));
  array_each (const Outcome, outcome, outcomes) {
    json_array_append_new(results, outcome_json(arena, outcome));
  }
  json_t *const json =
      json_pack("{s:s, s:i, s:s}", "format", "cu2hip-verify", "version", RESULT_VERSION, "platform",
                request->vendor == VENDOR_AMD ? "amd" : "nvidia");
  if (request->compiler) {
    set_string(arena, json, "compiler", request->compiler->release);
    set_string(arena, json, "architectures", words_join(arena, &request->compiler->architectures));
  }
  set_string(arena, json, "gpu", request->gpu.name);
  set_string(arena, json, "launcher", request->launcher);
  json_object_set_new(json, "totals", totals);
  json_object_set_new(json, "results", results);
  char *const text = json_dumps(json, JSON_INDENT(2));
  buffer_format(out, "%s\n", text ? text : "");
  free(text);
  json_decref(json);
}

static const char *xml(Arena *arena, const char *text) {
  Buffer out = {.arena = arena};
  for (const char *at = printable(arena, text); *at; at++) {
    if (strchr("<>&\"", *at)) {
      buffer_format(&out, "&#%d;", *at);
    } else {
      buffer_add_char(&out, *at);
    }
  }
  return buffer_text(&out).data;
}

void summary_junit(Buffer *out, const VerifyRequest *request, const OutcomeList *outcomes) {
  static const char *const ELEMENTS[] = {[VERDICT_FAILED] = "failure",
                                         [VERDICT_INCOMPLETE] = "skipped",
                                         [VERDICT_EXCLUDED] = "skipped",
                                         [VERDICT_UNUSABLE] = "error"};
  Arena *const arena = out->arena;
  buffer_format(out,
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                "<testsuite name=\"cu2hip verify\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" "
                "skipped=\"%zu\">\n",
                outcomes->count, summary_count(outcomes, VERDICT_FAILED),
                summary_count(outcomes, VERDICT_UNUSABLE),
                summary_count(outcomes, VERDICT_INCOMPLETE) +
                    summary_count(outcomes, VERDICT_EXCLUDED));
  if (request->launcher) {
    buffer_format(out, "  <properties><property name=\"launcher\" value=\"%s\"/></properties>\n",
                  xml(arena, request->launcher));
  }
  array_each (const Outcome, outcome, outcomes) {
    buffer_format(out, "  <testcase classname=\"verify\" name=\"%s\" time=\"%.3f\">",
                  xml(arena, outcome->name), (double)outcome->milliseconds / 1000);
    const char *const element = ELEMENTS[outcome->verdict];
    if (element) {
      buffer_format(out, "<%s message=\"%s\">%s</%s>", element,
                    xml(arena, stop_text(arena, outcome)),
                    xml(arena, outcome->diagnosis.messages.data), element);
    }
    buffer_add_string(out, "</testcase>\n");
  }
  buffer_add_string(out, "</testsuite>\n");
}
