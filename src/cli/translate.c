// The main command translates, and writes a tree, a patch, standard output or the files themselves.
#include "buildfiles/keep_build.h"
#include "buildfiles/port_flags.h"
#include "cli/arguments.h"
#include "cli/progress.h"
#include "command/words.h"
#include "port/destination.h"
#include "port/keep.h"
#include "port/output.h"
#include "project/git.h"
#include "project/own_files.h"
#include "report/depfile.h"
#include "report/diff.h"
#include "report/text.h"
#include "support/file.h"
#include "support/path.h"
#include "support/terminal.h"

#include <stddef.h>

typedef struct {
  const char *folder;
  const char *root;
  const char *depfile;
  bool diff;
  bool in_place;
  bool force;
  bool includes_compat;
  bool keep_cuda;
} Delivery;

static const OptionSpec OPTIONS[] = {
    {"output", 'o', OPTION_STRING, offsetof(Delivery, folder), "DIR",
     "write the translated tree here"},
    {"diff", 0, OPTION_FLAG, offsetof(Delivery, diff), NULL, "print a patch that git apply takes"},
    {"in-place", 0, OPTION_FLAG, offsetof(Delivery, in_place), NULL,
     "rewrite the files where they are"},
    {"keep-cuda", 0, OPTION_FLAG, offsetof(Delivery, keep_cuda), NULL,
     "leave the sources CUDA, and add a build for AMD that USE_HIP turns on"},
    {"force", 0, OPTION_FLAG, offsetof(Delivery, force), NULL,
     "overwrite files in DIR that were edited or added by hand"},
    {"root", 0, OPTION_STRING, offsetof(Delivery, root), "DIR",
     "the folder that DIR mirrors (default: the closest above all files)"},
    {"include-compat", 0, OPTION_FLAG, offsetof(Delivery, includes_compat), NULL,
     "print a file that includes its compat headers, as with -o, and does not hold them"},
    {"depfile", 0, OPTION_STRING, offsetof(Delivery, depfile), "FILE",
     "list the files that were read here, as a rule for make or ninja"},
    {0},
};

extern const Command TRANSLATE_COMMAND;

static const char *check_usage(const Delivery *delivery, const StringList *paths) {
  const int ways = (delivery->folder != NULL) + delivery->diff + delivery->in_place;
  if (paths->count == 0) {
    return "name a file or a folder to translate";
  }
  if (ways > 1) {
    return "choose one of -o, --diff and --in-place";
  }
  if (string_list_has(paths, "-") && (ways > 0 || paths->count > 1)) {
    return "standard input can only be translated alone, to standard output";
  }
  if (ways > 0 && delivery->includes_compat) {
    return "--include-compat is for a file that is printed; a tree always includes its headers";
  }
  if (ways == 0 && (paths->count > 1 || file_is_folder(paths->items[0]))) {
    return "say where the result goes: -o DIR, --diff or --in-place";
  }
  return NULL;
}

// A run on a part of a ported tree would write the aliases of that part alone.
static const char *check_kept_tree(Arena *arena, const Delivery *delivery,
                                   const Arguments *arguments) {
  const Options *const options = &arguments->options;
  if (!delivery->folder && !delivery->diff && !delivery->in_place) {
    return "--keep-cuda writes several files: give -o DIR, --diff or --in-place";
  }
  if (options->rename || options->launch == LAUNCH_MACRO) {
    return "--keep-cuda leaves names and launches as they are, so it takes neither --rename nor "
           "--launch=macro";
  }
  array_each (const char *const, path, &arguments->operands) {
    const char *const top = keep_top(arena, *path);
    if (top && !delivery->folder &&
        (arguments->operands.count > 1 || !string_is(top, path_real(arena, *path)))) {
      return string_format(arena, "%s was ported as a whole: name that folder alone", top);
    }
    Text aliases;
    if (top &&
        file_read(arena, path_join(arena, top, KEEP_ALIASES), LARGEST_SOURCE, &aliases) == 0 &&
        keep_version_problem(arena, aliases)) {
      return keep_version_problem(arena, aliases);
    }
  }
  return NULL;
}

static void note_problem(Project *project, const char *problem) {
  if (problem) {
    array_push(project->arena, &project->errors, problem);
  }
}

// git applies a patch from the top of its work tree, and from the current folder where there is
// none.
static void print_diff(Arena *arena, Port *port) {
  const char *const current = path_absolute(arena, ".");
  const char *const root = port->project.root;
  const char *const top = git_top(arena, path_is_within(root, current) ? current : root);
  Buffer patch = {.arena = arena};
  diff_add_port(&patch, port, top ? top : path_is_within(root, current) ? current : root);
  note_problem(&port->project, destination_print(arena, buffer_text(&patch)));
}

static void print_file(Arena *arena, Port *port) {
  Text output;
  if (port->project.files.count > 0 &&
      port_output(port, port->project.files.items[0], arena, &output)) {
    note_problem(&port->project, destination_print(arena, output));
  }
}

// A path that starts with a dash would pass for an option.
static const char *shell_word(Arena *arena, const char *path) {
  return words_quote(arena, path[0] == '-' ? string_format(arena, "./%s", path) : path);
}

static const char *next_step(Arena *arena, const Port *port, const char *folder) {
  const ProjectFile *unit = NULL;
  size_t unit_count = 0;
  bool has_cmake = false;
  bool has_make = false;
  bool has_setup = false;
  for (size_t i = 0; i < port->project.files.count; i++) {
    const ProjectFile *const file = port->project.files.items[i];
    if (file->selected) {
      has_cmake |= string_is(file->relative, "CMakeLists.txt");
      has_make |= text_among(text_of(file->relative), "Makefile makefile GNUmakefile");
      has_setup |= string_is(file->relative, "setup.py") && file->changes.edits.count > 0;
      unit = unit || file->role != ROLE_CUDA_UNIT ? unit : file;
      unit_count += file->role <= ROLE_HOST_UNIT && file->includers.count == 0;
    }
  }
  const bool keeps_cuda = port->project.options->keep_cuda;
  if (has_cmake) {
    const char *const build = shell_word(arena, path_join(arena, folder, "build"));
    return string_format(arena, "cmake -S %s -B %s%s && cmake --build %s",
                         shell_word(arena, folder), build, keeps_cuda ? " -DUSE_HIP=ON" : "",
                         build);
  }
  if (has_make) {
    return string_format(arena, "make -C %s%s", shell_word(arena, folder),
                         keeps_cuda ? " USE_HIP=1" : "");
  }
  if (has_setup) {
    // The script must see the installed PyTorch, and pip takes a word with no slash for a package.
    return string_format(arena, "pip install --no-build-isolation %s",
                         shell_word(arena, string_format(arena, "%s/", folder)));
  }
  const char *const aliases =
      keeps_cuda ? string_format(arena, " -I%s -include " KEEP_PRELUDE,
                                 shell_word(arena, path_join(arena, folder, KEEP_STAND_INS)))
                 : "";
  return unit ? string_format(arena, "hipcc %s%s%s " PORT_FLAGS, unit_count > 1 ? "-c " : "",
                              shell_word(arena, path_join(arena, folder, unit->output)), aliases)
              : NULL;
}

static void print_summary(Arena *arena, const Port *port, const Delivery *delivery,
                          const char *backup) {
  const PortTotals totals = port_totals(port);
  const size_t errors = totals.findings[SEVERITY_ERROR];
  terminal_say(
      "%s %s (%s)%s: %s, %s.", delivery->diff ? "The patch changes" : "Translated",
      text_report_count(arena, totals.changed, "file"),
      text_report_count(arena, totals.edits, "edit"),
      delivery->folder
          ? string_format(arena, " and copied %zu into %s", totals.copied, delivery->folder)
          : "",
      text_report_count(arena, errors, "error"),
      text_report_count(arena, totals.findings[SEVERITY_WARNING] + port->project.warnings.count,
                        "warning"));
  const char *const current = path_absolute(arena, ".");
  if (backup) {
    terminal_say("The originals are in %s.", path_relative(arena, backup, current));
  }
  const char *const step =
      delivery->diff
          ? "git apply on this patch"
          : next_step(arena, port,
                      delivery->folder ? delivery->folder
                                       : path_relative(arena, port->project.root, current));
  if (errors > 0) {
    terminal_say("Next: fix the errors above (`cu2hip explain RULE` tells more)%s%s",
                 step ? ", then run: " : ".", step ? step : "");
  } else if (step) {
    terminal_say("Next: %s", step);
  }
}

// As port_run, but first finishes a rewrite that an earlier run left half done.
static Port *run_after_interruption(const ProjectRequest *request) {
  Port *const first = port_run(request);
  if (first->project.unfinished.count == 0) {
    return first;
  }
  const char *const problem = output_resume_in_place(first);
  if (problem) {
    note_problem(&first->project, problem);
    return first;
  }
  port_destroy(first);
  Port *const port = port_run(request);
  array_push(port->project.arena, &port->project.warnings,
             "an interrupted rewrite was finished first; the originals that git does not have are "
             "in " BACKUP_FOLDER);
  return port;
}

static int translate(Arena *arena, int argc, char **argv) {
  Delivery delivery = {0};
  Arguments arguments;
  if (!command_parse(arena, &TRANSLATE_COMMAND, argc, argv, &delivery, &arguments)) {
    return arguments.status;
  }
  const char *problem = check_usage(&delivery, &arguments.operands);
  problem =
      problem || !delivery.keep_cuda ? problem : check_kept_tree(arena, &delivery, &arguments);
  if (problem) {
    return command_usage_error(&TRANSLATE_COMMAND, "%s", problem);
  }
  const bool to_standard_output = !delivery.folder && !delivery.diff && !delivery.in_place;
  arguments.options.inline_compat = to_standard_output && !delivery.includes_compat;
  arguments.options.keep_cuda = delivery.keep_cuda;
  ProjectRequest request = {.options = &arguments.options,
                            .paths = arguments.operands,
                            .output_folder = delivery.folder,
                            .root = delivery.root,
                            .config_file = arguments.config_file,
                            .bring_headers = !to_standard_output,
                            .keeps_to_repository = delivery.in_place || delivery.diff};
  progress_start(&request);
  Port *const port = delivery.in_place ? run_after_interruption(&request) : port_run(&request);
  if (delivery.keep_cuda) {
    keep_write(port);
  }

  const char *backup = NULL;
  const bool has_input = (port->project.files.count > 0 || port->project.errors.count == 0) &&
                         port->project.unfinished.count == 0;
  if (has_input && delivery.folder) {
    output_write_tree(port, delivery.folder, delivery.force);
  } else if (has_input && delivery.in_place) {
    backup = output_write_in_place(port);
  }
  if (has_input && delivery.depfile) {
    note_problem(&port->project, depfile_write(&port->project, delivery.depfile));
  }
  progress_stop();
  if (has_input && delivery.diff) {
    print_diff(arena, port);
  } else if (to_standard_output) {
    print_file(arena, port);
  }
  text_report_print(port, arguments.options.quiet ? SEVERITY_ERROR : SEVERITY_NOTE,
                    !to_standard_output);
  if (!arguments.options.quiet && !to_standard_output && port->project.errors.count == 0) {
    print_summary(arena, port, &delivery, backup);
  }
  const int status = port_exit_status(port);
  port_destroy(port);
  return status;
}

const Command TRANSLATE_COMMAND = {
    .name = "",
    .summary = "Translates CUDA C and C++ into HIP.",
    .usage = "PATH... -o DIR        write a translated copy of the tree\n"
             "PATH... --diff        print the translation as a patch\n"
             "PATH... --in-place    rewrite the files\n"
             "FILE                  print one file's translation (- reads standard input)\n",
    .examples =
        "Examples:\n"
        "  cu2hip src/ -o out/                     port a project\n"
        "  cu2hip . --keep-cuda --in-place         make one tree build for NVIDIA and AMD\n"
        "  cu2hip main.cu -I include -o out/       port one file and the headers it includes\n"
        "  cu2hip src/ --rocm 6.4 --diff | less    see what would change, for an older ROCm\n"
        "\n"
        "Exit status: 0 translated; 1 translated, and something needs hand work;\n"
        "2 wrong usage, or a file could not be read or written.\n",
    .options = OPTIONS,
    .translates = true,
    .run = translate,
};
