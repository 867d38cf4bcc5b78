// `cu2hip check` prints the findings that translating would give, and writes nothing. It is for
// hooks and CI.
#include "changes/catalog.h"
#include "check/baseline.h"
#include "check/kept.h"
#include "check/staged.h"
#include "cli/arguments.h"
#include "cli/config.h"
#include "cli/progress.h"
#include "port/destination.h"
#include "port/keep.h"
#include "report/formats.h"
#include "report/text.h"
#include "support/terminal.h"
#include "verify/second_opinion.h"

extern const Command CHECK_COMMAND;

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_SARIF, FORMAT_GITHUB } Format;

typedef struct {
  Format format;
  ResultFilter filter;
  bool staged;
  bool compile;
  const char *aliases;
  const char *baseline;
  const char *new_baseline;
} CheckOptions;

#define FIELD(name) offsetof(CheckOptions, name)

static const OptionSpec OPTIONS[] = {
    {"staged", 0, OPTION_FLAG, FIELD(staged), NULL,
     "check git's index: the files in PATH, or those that the commit changes"},
    {"compile", 0, OPTION_FLAG, FIELD(compile), NULL,
     "compile the translation with hipcc, and report its errors too"},
    {"aliases", 0, OPTION_STRING, FIELD(aliases), "FILE",
     "in a tree that was ported by hand, report the names that this header lacks"},
    {"fail-on", 0, OPTION_CHOICE, FIELD(filter.fail_on), "note|warning|error",
     "the least severity that gives exit status 1 (default error)"},
    {"format", 0, OPTION_CHOICE, FIELD(format), "text|json|sarif|github",
     "what to print (default text)"},
    {"select", 0, OPTION_LIST, FIELD(filter.select), "RULE,...", "report only these rules"},
    {"ignore", 0, OPTION_LIST, FIELD(filter.ignore), "RULE,...", "do not report these rules"},
    {"baseline", 0, OPTION_STRING, FIELD(baseline), "FILE", "report only findings that it lacks"},
    {"write-baseline", 0, OPTION_STRING, FIELD(new_baseline), "FILE",
     "record today's findings as a baseline"},
    {0},
};

// Paths with different config files are checked in separate runs, and reported together.
typedef struct {
  Arena *arena;
  Staged staged;
  ARRAY(Port *) ports;
  Results results;
  ARRAY(Compilation) compilations;
  Format format; // these two are the first run's
  bool quiet;
} Check;

// A row of the user's own mappings may name a rule that has no page.
static bool is_rule(const Port *port, const char *name) {
  if (catalog_page(text_of(name)).data) {
    return true;
  }
  const Mappings *const mappings = port->project.mappings;
  for (size_t i = 0; mappings && i < mapping_entry_count(mappings); i++) {
    const MappingEntry *const entry = mapping_entry_at(mappings, i);
    for (size_t row = 0; row < entry->row_count; row++) {
      if (string_is(entry->rows[row].rule, name)) {
        return true;
      }
    }
  }
  return false;
}

// Splits the items at commas and spaces. False after a usage error.
static bool read_rule_names(Arena *arena, const Port *port, StringList *list) {
  StringList names = {0};
  array_each (const char *, item, list) {
    char *place;
    for (const char *name = strtok_r(string_copy(arena, *item), ", ", &place); name;
         name = strtok_r(NULL, ", ", &place)) {
      if (!is_rule(port, name)) {
        command_usage_error(&CHECK_COMMAND, "there is no rule named '%s'; did you mean '%s'?", name,
                            catalog_nearest(arena, text_of(name)));
        return false;
      }
      array_push(arena, &names, name);
    }
  }
  *list = names;
  return true;
}

// False after printing why it could not start.
static bool check_group(Check *check, const ConfigGroup *group, const Arguments *given,
                        CheckOptions own) {
  Arena *const arena = check->arena;
  Arguments *const arguments = arena_new(arena, Arguments, 1);
  *arguments = *given;
  if (!config_apply(arena, &CHECK_COMMAND, group->file, arguments, &own)) {
    return false;
  }
  const char *const kept =
      own.aliases || group->paths.count == 0 ? NULL : keep_top(arena, group->paths.items[0]);
  arguments->options.keep_cuda = kept || own.aliases;
  // A unit that is not parsed gets other edits than its port has, and hipcc would refuse it.
  if (own.compile || kept) {
    arguments->options.parse = PARSE_ALL;
  }
  if (check->ports.count == 0) {
    check->format = own.format;
    check->quiet = arguments->options.quiet;
  }
  ProjectRequest *const request = arena_new(arena, ProjectRequest, 1);
  *request = (ProjectRequest){.options = &arguments->options,
                              .paths = group->paths,
                              .bring_headers = own.compile,
                              .looks_around = true,
                              .reader = own.staged ? staged_read : NULL,
                              .reader_context = &check->staged};
  progress_start(request);
  Port *const port = port_run(request);
  const Compilation compilation = own.compile ? second_opinion(port) : (Compilation){0};
  if (compilation.release) {
    array_push(arena, &check->compilations, compilation);
  }
  if (own.aliases) {
    kept_check_header(port, own.aliases);
  } else if (kept) {
    kept_check_folder(port, kept);
  } else {
    kept_warn_of_inner_trees(port);
  }
  progress_stop();
  array_push(arena, &check->ports, port);
  if (!read_rule_names(arena, port, &own.filter.select) ||
      !read_rule_names(arena, port, &own.filter.ignore)) {
    return false;
  }
  Results results = results_of(arena, port, &own.filter);
  const char *const problem =
      own.baseline && !own.new_baseline ? baseline_apply(arena, own.baseline, &results) : NULL;
  if (problem) {
    terminal_say("cu2hip: %s", problem);
    return false;
  }
  results_append(arena, &check->results, &results);
  return true;
}

static void add_text(Buffer *out, const Check *check, bool only_failed_files) {
  const bool colour = text_report_wants_colour(only_failed_files ? stderr : stdout);
  array_each (const Result, result, &check->results.list) {
    if (result->file->failed || (!only_failed_files && (result->fails || !check->quiet))) {
      text_report_finding(out, result->file->path, result->finding, colour);
    }
  }
}

static const char *print_results(const Check *check) {
  Buffer out = {.arena = check->arena};
  switch (check->format) {
  case FORMAT_TEXT:
    add_text(&out, check, false);
    break;
  case FORMAT_JSON:
    formats_add_json(&out, &check->results);
    break;
  case FORMAT_SARIF:
    formats_add_sarif(&out, &check->results);
    break;
  case FORMAT_GITHUB:
    formats_add_github(&out, &check->results);
    break;
  }
  return destination_print(check->arena, buffer_text(&out));
}

static void print_summary(const Check *check) {
  Arena *const arena = check->arena;
  const Results *const results = &check->results;
  Buffer counts = {.arena = arena};
  for (int severity = SEVERITY_ERROR; severity >= SEVERITY_NOTE; severity--) {
    const size_t count = results_count(results, (Severity)severity);
    if (count > 0) {
      buffer_format(&counts, "%s%s", counts.length > 0 ? ", " : "",
                    text_report_count(arena, count, severity_name((Severity)severity)));
    }
  }
  array_each (const Compilation, compilation, &check->compilations) {
    terminal_say("%s.", compilation_text(arena, compilation));
  }
  terminal_say(
      "Checked %s: %s%s.", text_report_count(arena, results->files.count, "file"),
      counts.length > 0 ? buffer_text(&counts).data : "no findings",
      results->known ? string_format(arena, ", besides %zu in the baseline", results->known) : "");
  array_each (const Result, result, &results->list) {
    const char *const rule = result->finding->rule;
    if (result->fails && !result->file->failed && result->finding->line &&
        !text_among(text_of(rule),
                    SECOND_OPINION_RULE " missing-alias missing-amd-side alias-clash")) {
      terminal_say("`cu2hip explain %s` says more. `// cu2hip: ignore[%s]` accepts one line.", rule,
                   rule);
      break;
    }
  }
}

static const char *write_baseline(const Check *check, const char *path) {
  if (results_are_incomplete(&check->results)) {
    Buffer out = {.arena = check->arena};
    add_text(&out, check, true);
    fputs(buffer_text(&out).data, stderr);
    return "no baseline was written, since not everything could be checked";
  }
  const char *const problem = baseline_write(check->arena, path, &check->results);
  if (!problem && !check->quiet) {
    terminal_say("Recorded %s in %s.",
                 text_report_count(check->arena, check->results.list.count, "finding"), path);
  }
  return problem;
}

static int finish(const Check *check, const char *new_baseline) {
  const Results *const results = &check->results;
  text_report_troubles(&results->warnings, &results->errors, check->quiet);
  const char *const problem =
      new_baseline ? write_baseline(check, new_baseline) : print_results(check);
  if (problem) {
    terminal_say("cu2hip: %s", problem);
  }
  if (problem || results_are_incomplete(results)) {
    return EXIT_TROUBLE;
  }
  if (new_baseline) {
    return EXIT_DONE;
  }
  if (check->format == FORMAT_TEXT && !check->quiet) {
    print_summary(check);
  }
  array_each (const Result, result, &results->list) {
    if (result->fails) {
      return EXIT_HAND_WORK;
    }
  }
  return EXIT_DONE;
}

// Each tree that --keep-cuda has ported has its own aliases.
static ConfigGroups split_by_kept_tree(Arena *arena, const ConfigGroups *groups) {
  ConfigGroups split = {0};
  array_each (const ConfigGroup, group, groups) {
    const char **const tops = arena_new(arena, const char *, group->paths.count + 1);
    StringList trees = {0};
    for (size_t i = 0; i < group->paths.count; i++) {
      const char *const top = keep_top(arena, group->paths.items[i]);
      tops[i] = top ? top : "";
      string_list_add(arena, &trees, tops[i]);
    }
    array_each (const char *const, tree, &trees) {
      ConfigGroup part = {.file = group->file};
      for (size_t i = 0; i < group->paths.count; i++) {
        if (string_is(tops[i], *tree)) {
          array_push(arena, &part.paths, group->paths.items[i]);
        }
      }
      array_push(arena, &split, part);
    }
  }
  return split.count > 0 ? split : *groups;
}

static int run(Arena *arena, int argc, char **argv) {
  CheckOptions own = {.filter.fail_on = SEVERITY_ERROR};
  Arguments arguments;
  if (!command_parse(arena, &CHECK_COMMAND, argc, argv, &own, &arguments)) {
    return arguments.status;
  }
  // Flags win: the config file cannot ignore a rule that the command line selects.
  if (own.filter.select.count > 0) {
    string_list_add(arena, &arguments.given, "ignore");
  }
  Check check = {.arena = arena};
  StringList paths = arguments.operands;
  if (own.staged) {
    const char *const problem = staged_open(arena, &arguments.operands, &check.staged);
    if (problem) {
      terminal_say("cu2hip: %s", problem);
      return EXIT_TROUBLE;
    }
    paths = check.staged.paths;
  } else if (paths.count == 0) {
    array_push(arena, &paths, ".");
  }
  const ConfigGroups configured = config_groups(arena, &arguments, &paths);
  const ConfigGroups groups = split_by_kept_tree(arena, &configured);
  bool started = true;
  array_each (const ConfigGroup, group, &groups) {
    started = started && check_group(&check, group, &arguments, own);
  }
  const int status = started ? finish(&check, own.new_baseline) : EXIT_TROUBLE;
  array_each (Port *, port, &check.ports) {
    port_destroy(*port);
  }
  return status;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .summary = "Reports what would not translate, and writes nothing.",
    .usage = "check [OPTION...] [PATH...]",
    .examples = "Exit status: 0 clean, 1 findings at or above --fail-on, 2 it could not check.\n\n"
                "Examples:\n"
                "  cu2hip check --staged                      in a pre-commit hook\n"
                "  cu2hip check --rocm 6.4 --format github    in CI\n"
                "  cu2hip check --compile -p build            with hipcc's errors too\n"
                "  cu2hip check --write-baseline known.json   accept today's findings\n"
                "  cu2hip check --baseline known.json         fail only on new ones\n",
    .options = OPTIONS,
    .translates = true,
    .parses_little = true,
    .configures_itself = true,
    .run = run,
};
