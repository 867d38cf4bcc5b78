// `cu2hip hipify` translates with the flags and conventions of hipify-perl and hipify-clang, and so
// does the binary under those names. It is for builds that already call them.
#include "cli/config.h"
#include "cli/hipify_flags.h"
#include "hipify/in_place.h"
#include "hipify/statistics.h"
#include "port/destination.h"
#include "report/results.h"
#include "report/text.h"
#include "support/file.h"
#include "support/path.h"
#include "support/terminal.h"

extern const Command HIPIFY_COMMAND;

typedef struct {
  Arena *arena;
  HipifyFlags flags;
  bool quiet;
  Inputs named; // no translation replaces one of these
  Inputs read;  // and no statistics one of these
  Statistics total;
  Buffer csv;
  int status;
} Job;

static void fail_with(Job *job, const char *problem) {
  if (problem) {
    terminal_say("cu2hip: %s", problem);
    job->status = EXIT_TROUBLE;
  }
}

// Whether `test` holds for an item of these comma-separated lists.
static bool any_item(Arena *arena, const StringList *lists, const char *subject,
                     bool (*test)(Arena *arena, const char *subject, const char *item)) {
  array_each (const char *, list, lists) {
    Text rest = text_of(*list);
    for (Text item; text_split(&rest, ',', &item);) {
      if (item.length > 0 && test(arena, subject, text_copy(arena, item))) {
        return true;
      }
    }
  }
  return false;
}

static bool lies_within(Arena *arena, const char *path, const char *item) {
  return path_is_within(path_absolute(arena, path), path_absolute(arena, item));
}

static bool name_contains(Arena *arena, const char *name, const char *item) {
  (void)arena;
  return strstr(name, item) != NULL;
}

static StringList chosen_inputs(const Job *job, const StringList *operands) {
  StringList inputs = {0};
  array_each (const char *, path, operands) {
    if (any_item(job->arena, &job->flags.excluded_folders, *path, lies_within) ||
        any_item(job->arena, &job->flags.excluded_files, *path, lies_within)) {
      terminal_say("Skipping the excluded file: %s", *path);
    } else if (file_is_folder(*path)) {
      terminal_say("Skipping the folder %s: `cu2hip DIR -o OUT` translates a tree", *path);
    } else {
      array_push(job->arena, &inputs, *path);
    }
  }
  return inputs;
}

// NULL: in place.
static const char *destination_of(const Job *job, const char *input) {
  const HipifyFlags *const flags = &job->flags;
  if (flags->in_place) {
    return NULL;
  }
  const char *name = flags->output;
  if (!name && (flags->output_folder || flags->flavour == FLAVOUR_CLANG) &&
      !string_is(input, "-")) {
    name = string_format(job->arena, "%s.hip", flags->output_folder ? path_name(input) : input);
  }
  if (!name) {
    return "-";
  }
  return flags->output_folder ? path_join(job->arena, flags->output_folder, name) : name;
}

// An input that is named as its own output gets the copy that -inplace keeps.
static bool is_in_place(Arena *arena, const char *input, const char *destination) {
  return !destination || (file_is_regular(input) &&
                          string_is(path_real(arena, destination), path_real(arena, input)));
}

// NULL, or which two inputs would be written to one file.
static const char *find_clash(const Job *job, const StringList *inputs) {
  Map taken = {0};
  array_each (const char *, input, inputs) {
    const char *const destination = destination_of(job, *input);
    if (job->flags.no_output || !destination || string_is(destination, "-")) {
      continue;
    }
    void **const slot = map_slot(job->arena, &taken, text_of(destination));
    if (*slot && !string_is(*slot, *input)) {
      return string_format(job->arena, "both %s and %s would be written to %s", (const char *)*slot,
                           *input, destination);
    }
    *slot = string_copy(job->arena, *input);
  }
  return NULL;
}

// Findings do not fail the run here, so none is called an error: tools scan build logs for the
// word.
static size_t print_findings(const Job *job, Arena *scratch, const ProjectFile *file) {
  Buffer out = {.arena = scratch};
  const bool colour = text_report_wants_colour(stderr);
  size_t warnings = 0;
  array_each (const Finding, original, &file->changes.findings) {
    Finding finding = *original;
    const char *const name = text_copy(scratch, finding_subject(&finding));
    if (!file->failed && (finding.severity == SEVERITY_NOTE ||
                          any_item(scratch, &job->flags.whitelist, name, name_contains))) {
      continue;
    }
    finding.severity = file->failed ? finding.severity : SEVERITY_WARNING;
    warnings++;
    if (file->failed || !job->quiet) {
      text_report_finding(&out, file->path, &finding, colour);
    }
  }
  fputs(buffer_text(&out).data, stderr);
  return warnings;
}

static void add_statistics(Job *job, Arena *scratch, Statistics *statistics, const char *name) {
  Buffer text = {.arena = scratch};
  if (job->flags.print_statistics) {
    statistics_add_text(&text, statistics, name, job->flags.flavour);
    fputs(buffer_text(&text).data, stderr);
  }
  if (job->flags.write_statistics) {
    statistics_add_csv(&job->csv, statistics, name);
  }
}

static void finish_file(Job *job, Arena *scratch, const Port *port, ProjectFile *file) {
  Changes changes;
  Text output;
  const bool is_whole =
      port_changes(port, file, scratch, &changes) && port_output(port, file, scratch, &output);
  const size_t warnings = print_findings(job, scratch, file);
  if (!is_whole) {
    job->status = EXIT_TROUBLE;
    return;
  }
  const bool is_input = string_is(file->path, STANDARD_INPUT_NAME);
  const char *const destination = destination_of(job, is_input ? "-" : file->path);
  if (!job->flags.no_output) {
    fail_with(job, is_in_place(scratch, file->path, destination)
                       ? hipify_write_in_place(scratch, file, output, !job->flags.no_backup)
                       : destination_write(scratch, &(Destination){destination, NULL, &job->named},
                                           output));
  }
  if (job->flags.print_statistics || job->flags.write_statistics) {
    Statistics statistics = {0};
    statistics_count(scratch, &statistics, file, &changes, warnings);
    statistics_count(job->arena, &job->total, file, &changes, warnings);
    add_statistics(job, scratch, &statistics, file->path);
  }
}

static void translate_group(Job *job, const ConfigGroup *group, Arguments arguments) {
  // hipify-clang must be told of a toolkit, and cu2hip can do without.
  if (arguments.options.cuda_path && !file_is_folder(arguments.options.cuda_path)) {
    arguments.options.cuda_path = NULL;
  }
  if (!config_apply(job->arena, &HIPIFY_COMMAND, group->file, &arguments, NULL)) {
    job->status = EXIT_TROUBLE;
    return;
  }
  // The build has named its inputs and expects an output for each, which stands alone.
  Options *const options = &arguments.options;
  options->include_globs = options->exclude_globs = (StringList){0};
  options->rename = false;
  options->inline_compat = options->no_build_files = true;
  job->quiet = job->flags.quiet_warnings || options->quiet;
  const ProjectRequest request = {.options = options,
                                  .paths = group->paths,
                                  .config_file = group->file,
                                  .takes_any_name = true,
                                  .looks_around = true};
  Port *const port = port_run(&request);
  text_report_troubles(&port->project.warnings, &port->project.errors, job->quiet);
  job->status = port->project.errors.count > 0 ? EXIT_TROUBLE : job->status;
  if (job->flags.write_statistics) {
    inputs_add_project(job->arena, &job->read, &port->project);
  }
  Arena *const scratch = arena_create();
  array_each (ProjectFile *, file, &port->project.files) {
    if ((*file)->selected) {
      finish_file(job, scratch, port, *file);
      arena_reset(scratch);
    }
  }
  arena_destroy(scratch);
  port_destroy(port);
}

static void finish_statistics(Job *job, const StringList *inputs) {
  const HipifyFlags *const flags = &job->flags;
  if (inputs->count > 1) {
    add_statistics(job, job->arena, &job->total, "GLOBAL");
  }
  if (flags->write_statistics) {
    const char *const name = string_format(
        job->arena, "%s.csv", inputs->count > 1 ? "sum_stat" : path_name(inputs->items[0]));
    const char *const path =
        flags->statistics_file
            ? flags->statistics_file
            : path_join(job->arena, flags->output_folder ? flags->output_folder : ".", name);
    fail_with(job, destination_write(job->arena, &(Destination){path, STATISTICS_MARK, &job->read},
                                     buffer_text(&job->csv)));
  }
}

static int print_help(Arena *arena) {
  Buffer out = {.arena = arena};
  buffer_format(&out, "%s\n\nUsage: cu2hip %s\n\nOptions, with one dash or two:\n",
                HIPIFY_COMMAND.summary, HIPIFY_COMMAND.usage);
  hipify_flags_add_help(&out);
  buffer_format(&out, "\n%s", HIPIFY_COMMAND.examples);
  return destination_print(arena, buffer_text(&out)) ? EXIT_TROUBLE : EXIT_DONE;
}

static int run(Arena *arena, int argc, char **argv) {
  Job job = {.arena = arena, .csv = {.arena = arena}};
  Arguments arguments;
  const char *problem = hipify_flags_parse(arena, argc, argv, &job.flags, &arguments);
  if (problem) {
    return command_usage_error(&HIPIFY_COMMAND, "%s", problem);
  }
  if (job.flags.help) {
    return print_help(arena);
  }
  if (job.flags.version) {
    puts("cu2hip " CU2HIP_VERSION);
    terminal_say("HIP version %u.%u.0", VERSION_ARGS(arguments.options.rocm));
    return EXIT_DONE;
  }
  if (arguments.operands.count == 0) {
    // Scripts pipe an empty list of files into `xargs hipify-perl`.
    const int status = command_usage_error(&HIPIFY_COMMAND, "no file was named");
    return job.flags.flavour == FLAVOUR_PERL ? EXIT_DONE : status;
  }
  const StringList inputs = chosen_inputs(&job, &arguments.operands);
  problem = find_clash(&job, &inputs);
  if (problem) {
    return command_usage_error(&HIPIFY_COMMAND, "%s", problem);
  }
  array_each (const char *, input, &inputs) {
    inputs_add(arena, &job.named, *input);
  }
  if (inputs.count > 0) {
    const ConfigGroups groups = config_groups(arena, &arguments, &inputs);
    array_each (const ConfigGroup, group, &groups) {
      translate_group(&job, group, arguments);
    }
    finish_statistics(&job, &inputs);
  }
  return job.status;
}

const Command HIPIFY_COMMAND = {
    .name = "hipify",
    .summary = "Translates with the flags and conventions of hipify-perl and hipify-clang.",
    .usage = "hipify [OPTION...] FILE... [-- COMPILER-FLAG...]",
    .examples = "Examples:\n"
                "  cu2hip hipify kernel.cu >kernel.hip\n"
                "  cu2hip hipify -quiet-warnings -inplace src/*.cu\n"
                "  cu2hip hipify -examine kernel.cu\n",
    .translates = true,
    .run = run,
};
