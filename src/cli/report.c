// `cu2hip report` says what a port will take, before any of it is done.
#include "cli/arguments.h"
#include "cli/progress.h"
#include "port/destination.h"
#include "report/html.h"
#include "report/survey_formats.h"
#include "report/text.h"
#include "support/terminal.h"
#include "verify/second_opinion.h"

extern const Command REPORT_COMMAND;

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_CSV } Format;

typedef struct {
  Format format;
  SurveyRows rows;
  const char *html;
  bool compile;
} ReportOptions;

static const OptionSpec OPTIONS[] = {
    {"format", 0, OPTION_CHOICE, offsetof(ReportOptions, format), "text|json|csv",
     "what to print (default text)"},
    {"by", 0, OPTION_CHOICE, offsetof(ReportOptions, rows), "file|library|name",
     "what a row of the CSV is (default file)"},
    {"html", 0, OPTION_STRING, offsetof(ReportOptions, html), "FILE",
     "also write a page with a chart, and each file's diff and findings"},
    {"compile", 0, OPTION_FLAG, offsetof(ReportOptions, compile), NULL,
     "compile the translation with hipcc, and count its errors too"},
    {0},
};

static const char *print_survey(Arena *arena, const ReportOptions *own, const Survey *survey) {
  Buffer out = {.arena = arena};
  if (own->format == FORMAT_JSON) {
    survey_add_json(&out, survey);
  } else if (own->format == FORMAT_CSV) {
    survey_add_csv(&out, survey, own->rows);
  } else {
    survey_add_text(&out, survey);
  }
  return destination_print(arena, buffer_text(&out));
}

static const char *write_reports(Arena *arena, const ReportOptions *own, const Options *options,
                                 const Port *port, Compilation compilation) {
  const Survey survey = survey_make(arena, port, compilation);
  if (!own->html) {
    return print_survey(arena, own, &survey);
  }
  Buffer page = {.arena = arena};
  html_add_report(&page, port, &survey);
  Inputs inputs = {0};
  inputs_add_project(arena, &inputs, &port->project);
  const char *problem =
      destination_write(arena, &(Destination){own->html, HTML_MARK, &inputs}, buffer_text(&page));
  if (!problem && !string_is(own->html, "-") && !(options->quiet && own->format == FORMAT_TEXT)) {
    problem = print_survey(arena, own, &survey);
    if (!options->quiet) {
      terminal_say("Wrote %s", own->html);
    }
  }
  return problem;
}

static void print_failures(Arena *arena, const Port *port) {
  Buffer out = {.arena = arena};
  text_report_troubles(&port->project.warnings, &port->project.errors,
                       port->project.options->quiet);
  array_each (ProjectFile *, file, &port->project.files) {
    array_each (const Finding, finding, &(*file)->changes.findings) {
      if ((*file)->selected && (*file)->failed) {
        text_report_finding(&out, (*file)->path, finding, text_report_wants_colour(stderr));
      }
    }
  }
  fputs(buffer_text(&out).data, stderr);
}

static int run(Arena *arena, int argc, char **argv) {
  ReportOptions own = {0};
  Arguments arguments;
  if (!command_parse(arena, &REPORT_COMMAND, argc, argv, &own, &arguments)) {
    return arguments.status;
  }
  const char *const refusal =
      own.html ? destination_check(arena, &(Destination){own.html, HTML_MARK, NULL}) : NULL;
  if (refusal) {
    return command_usage_error(&REPORT_COMMAND, "--html: %s", refusal);
  }
  if (arguments.operands.count == 0) {
    array_push(arena, &arguments.operands, ".");
  }
  ProjectRequest request = {.options = &arguments.options,
                            .paths = arguments.operands,
                            .config_file = arguments.config_file,
                            .bring_headers = true};
  progress_start(&request);
  Port *const port = port_run(&request);
  const Compilation compilation = own.compile ? second_opinion(port) : (Compilation){0};
  progress_stop();
  // With a path or a mapping file missing, the figures would mislead.
  const char *const problem =
      port->project.errors.count == 0
          ? write_reports(arena, &own, &arguments.options, port, compilation)
          : NULL;
  print_failures(arena, port);
  if (problem) {
    terminal_say("cu2hip: %s", problem);
  }
  const bool failed = problem || port_exit_status(port) == EXIT_TROUBLE;
  port_destroy(port);
  return failed ? EXIT_TROUBLE : EXIT_DONE;
}

const Command REPORT_COMMAND = {
    .name = "report",
    .summary = "Says what a port will take.",
    .usage = "report [OPTION...] [PATH...]",
    .examples = "Examples:\n"
                "  cu2hip report src\n"
                "  cu2hip report src --compile -p build\n"
                "  cu2hip report src --html port.html\n"
                "  cu2hip report src --format csv --by name >names.csv\n",
    .options = OPTIONS,
    .translates = true,
    .run = run,
};
