// `cu2hip verify` checks the options, finds the tools, and prints what src/verify finds out.
#include "verify/verify.h"
#include "cli/arguments.h"
#include "command/words.h"
#include "port/destination.h"
#include "support/file.h"
#include "support/path.h"
#include "support/terminal.h"
#include "verify/cache.h"
#include "verify/summary.h"

#include <errno.h>
#include <stddef.h>

// Nothing failed, but something could not be checked.
enum { EXIT_INCOMPLETE = 3 };
enum { RUN_SECONDS = 60, COMPILE_SECONDS = 600 };

// What is compiled for where there is no GPU to ask.
static const char *const DEFAULT_ARCHITECTURES[] = {
    [VENDOR_AMD] = "gfx90a", [VENDOR_NVIDIA] = "sm_80"};

typedef struct {
  bool record;
  bool compile_only;
  bool build_only;
  bool run_only;
  bool project;
  StringList build_arguments;
  bool device_only;
  bool per_file;
  bool kernels_only;
  bool no_cache;
  bool verbose;
  Vendor platform;
  NvccFilter filter;
  const char *cuda_architecture;
  const char *hipcc;
  const char *nvcc;
  const char *launcher;
  StringList hipcc_flags;
  StringList nvcc_flags;
  const char *tolerance;
  const char *absolute_tolerance;
  StringList ignored;
  unsigned timeout;
  unsigned compile_timeout;
  const char *output;
  const char *json;
  const char *junit;
} VerifyOptions;

#define FIELD(name) offsetof(VerifyOptions, name)
static const OptionSpec OPTIONS[] = {
    {"record", 0, OPTION_FLAG, FIELD(record), NULL,
     "build the original with nvcc, run it, and store its output"},
    {"compile-only", 0, OPTION_FLAG, FIELD(compile_only), NULL,
     "stop after compiling, and print the share that compiles"},
    {"build-only", 0, OPTION_FLAG, FIELD(build_only), NULL, "stop after linking"},
    {"run-only", 0, OPTION_FLAG, FIELD(run_only), NULL,
     "run and compare what --build-only left in --output"},
    {"project", 0, OPTION_FLAG, FIELD(project), NULL,
     "build each folder with its own CMake or Make files, and run its own tests"},
    {"build-arg", 0, OPTION_LIST, FIELD(build_arguments), "WORD",
     "with --project: give this to cmake or make"},
    {"output", 'o', OPTION_STRING, FIELD(output), "DIR",
     "keep translations, executables and their outputs here"},
    {"launcher", 0, OPTION_STRING, FIELD(launcher), "COMMAND",
     "start each program through this, and look for no GPU"},
    {"platform", 0, OPTION_CHOICE, FIELD(platform), "amd|nvidia", "HIP's back end (default: amd)"},
    {"cuda-arch", 0, OPTION_STRING, FIELD(cuda_architecture), "sm_NN",
     "what nvcc builds for (default: the GPU present, else sm_80)"},
    {"hipcc", 0, OPTION_STRING, FIELD(hipcc), "PROGRAM", "the HIP compiler"},
    {"nvcc", 0, OPTION_STRING, FIELD(nvcc), "PROGRAM", "the CUDA compiler"},
    {"hipcc-flag", 0, OPTION_LIST, FIELD(hipcc_flags), "FLAG", "add this to every hipcc command"},
    {"nvcc-flag", 0, OPTION_LIST, FIELD(nvcc_flags), "FLAG", "add this to every nvcc command"},
    {"tolerance", 0, OPTION_STRING, FIELD(tolerance), "NUMBER",
     "by what fraction numbers may differ"},
    {"absolute-tolerance", 0, OPTION_STRING, FIELD(absolute_tolerance), "NUMBER",
     "by what amount numbers may differ"},
    {"ignore-lines", 0, OPTION_LIST, FIELD(ignored), "REGEX",
     "leave matching lines out of the comparison"},
    {"timeout", 0, OPTION_NUMBER, FIELD(timeout), "SECONDS", "for each run (default: 60)"},
    {"compile-timeout", 0, OPTION_NUMBER, FIELD(compile_timeout), "SECONDS",
     "for each compiler command (default: 600)"},
    {"device-only", 0, OPTION_FLAG, FIELD(device_only), NULL,
     "with --compile-only: leave out host code"},
    {"per-file", 0, OPTION_FLAG, FIELD(per_file), NULL,
     "with --compile-only: count sources, not programs"},
    {"kernels-only", 0, OPTION_FLAG, FIELD(kernels_only), NULL,
     "with --compile-only: only the sources that have __global__"},
    {"nvcc-filter", 0, OPTION_CHOICE, FIELD(filter), "none|failures|all",
     "count only what nvcc accepts, asking it about these"},
    {"no-cache", 0, OPTION_FLAG, FIELD(no_cache), NULL, "compile everything anew"},
    {"verbose", 'v', OPTION_FLAG, FIELD(verbose), NULL,
     "with --compile-only: show the compiler's messages"},
    {"json", 0, OPTION_STRING, FIELD(json), "FILE", "write the results as JSON"},
    {"junit", 0, OPTION_STRING, FIELD(junit), "FILE", "write the results as JUnit XML"},
    {0},
};

extern const Command VERIFY_COMMAND;

typedef struct {
  bool quiet;
  bool shows_messages;
} Display;

static void show_outcome(void *context, const Outcome *outcome) {
  const Display *const display = context;
  if (display->quiet && outcome->verdict != VERDICT_FAILED &&
      outcome->verdict != VERDICT_UNUSABLE) {
    return;
  }
  Buffer out = {.arena = arena_create()};
  summary_outcome(&out, outcome, display->shows_messages);
  (void)destination_print(out.arena, buffer_text(&out)); // The summary will fail in the same way.
  arena_destroy(out.arena);
}

// NULL, or what is wrong with --launcher.
static const char *read_launcher(Arena *arena, const VerifyOptions *own, VerifyRequest *request) {
  if (own->compile_only || own->build_only) {
    return "--launcher has nothing to start with --compile-only or --build-only";
  }
  const char *const problem = words_split(arena, text_of(own->launcher), &request->launcher_words);
  request->launcher = own->launcher;
  return problem                              ? string_format(arena, "--launcher: %s", problem)
         : request->launcher_words.count == 0 ? "--launcher needs a command"
                                              : NULL;
}

// NULL, or what is wrong with the options.
static const char *read_options(Arena *arena, const VerifyOptions *own, VerifyRequest *request) {
  if (own->record + own->compile_only + own->build_only + own->run_only > 1) {
    return "choose one of --record, --compile-only, --build-only and --run-only";
  }
  if (!own->compile_only &&
      (own->device_only || own->per_file || own->kernels_only || own->filter)) {
    return "--device-only, --per-file, --kernels-only and --nvcc-filter need --compile-only";
  }
  if (own->run_only && !own->output) {
    return "--run-only needs the --output folder of an earlier --build-only";
  }
  if (own->project && (own->record || own->compile_only || own->run_only ||
                       own->platform == VENDOR_NVIDIA || own->hipcc_flags.count > 0)) {
    return "--project does not go with --record, --compile-only, --run-only, --hipcc-flag or "
           "--platform nvidia";
  }
  if (own->build_arguments.count > 0 && !own->project) {
    return "--build-arg needs --project";
  }
  request->builds_project = own->project;
  request->build_arguments = own->build_arguments;
  request->mode = own->record         ? VERIFY_RECORD
                  : own->compile_only ? VERIFY_COMPILE_ONLY
                  : own->build_only   ? VERIFY_BUILD_ONLY
                  : own->run_only     ? VERIFY_RUN_ONLY
                                      : VERIFY_ALL;
  request->vendor = own->record ? VENDOR_NVIDIA : own->platform;
  request->filter = own->filter;
  request->device_only = own->device_only;
  request->per_file = own->per_file;
  request->kernels_only = own->kernels_only;
  request->run_seconds = own->timeout;
  request->compile_seconds = own->compile_timeout;
  request->cache_folder = own->no_cache ? NULL : path_cache_folder(arena, "verify");
  Comparison *const comparison = &request->comparison;
  comparison->ignored = own->ignored;
  const char *problem = comparison_parse_tolerance(arena, own->tolerance, &comparison->relative);
  if (!problem) {
    problem = comparison_parse_tolerance(arena, own->absolute_tolerance, &comparison->absolute);
  }
  array_each (const char *const, pattern, &own->ignored) {
    problem = problem ? problem : comparison_check_pattern(arena, *pattern);
  }
  return problem || !own->launcher ? problem : read_launcher(arena, own, request);
}

static StringList chosen_architectures(Arena *arena, const VerifyOptions *own,
                                       const Options *options, Vendor vendor, const Gpu *gpu) {
  StringList names = {0};
  if (vendor == VENDOR_NVIDIA && own->cuda_architecture) {
    words_add(arena, &names, own->cuda_architecture);
  }
  Text rest =
      vendor == VENDOR_AMD && options->architectures ? text_of(options->architectures) : (Text){0};
  for (Text name; text_split(&rest, ',', &name);) {
    if (!text_is(name, "native")) {
      string_list_add(arena, &names, text_copy(arena, name));
    }
  }
  if (names.count == 0) {
    words_append(arena, &names, &gpu->architectures);
  }
  if (names.count == 0) {
    words_add(arena, &names, DEFAULT_ARCHITECTURES[vendor]);
  }
  return names;
}

// NULL, or why there is no such compiler.
static const char *find_compiler(Arena *arena, const VerifyOptions *own, const Options *options,
                                 Vendor vendor, const Gpu *gpu, const Compiler **found) {
  const bool is_amd = vendor == VENDOR_AMD;
  const char *const named = is_amd ? own->hipcc : own->nvcc;
  Compiler *const compiler = arena_new(arena, Compiler, 1);
  *compiler = (Compiler){.vendor = vendor,
                         .path = machine_find_compiler(arena, vendor, named),
                         .architectures = chosen_architectures(arena, own, options, vendor, gpu)};
  words_append(arena, &compiler->flags, is_amd ? &own->hipcc_flags : &own->nvcc_flags);
  *found = compiler;
  if (!compiler->path) {
    return named    ? string_format(arena, "cannot find the compiler %s", named)
           : is_amd ? "cannot find hipcc: put it in PATH, set ROCM_PATH or use --hipcc"
                    : "cannot find nvcc: put it in PATH, set CUDA_PATH or use --nvcc";
  }
  const char *const hipcc = machine_find_compiler(arena, VENDOR_AMD, own->hipcc);
  const bool needs_hip_headers = !is_amd && own->platform == VENDOR_NVIDIA && !own->record;
  if (needs_hip_headers && own->hipcc && !hipcc) {
    return string_format(arena, "cannot find the compiler %s", own->hipcc);
  }
  if (needs_hip_headers && hipcc) {
    // Searched last, since rocThrust lies there too and must not hide the toolkit's Thrust.
    words_add(arena, &compiler->flags,
              string_format(arena, "-Xcompiler=-idirafter,%s",
                            path_join(arena, path_folder(arena, hipcc), "../include")));
  }
  return machine_describe_compiler(arena, compiler);
}

// Finds the launcher, or else the GPU. Returns NULL, or why the work cannot start.
static const char *find_runner(Arena *arena, const VerifyOptions *own, VerifyRequest *request) {
  if (request->launcher) {
    // Each program runs in its own folder, where a relative path would mean something else.
    const char *const named = request->launcher_words.items[0];
    const char *const path = machine_find_program(arena, named);
    request->launcher_words.items[0] = path;
    return path ? NULL : string_format(arena, "cannot find the launcher %s", named);
  }
  request->gpu = machine_find_gpu(arena, request->vendor,
                                  machine_find_compiler(arena, VENDOR_AMD, own->hipcc));
  return own->record && !request->gpu.name
             ? "--record needs an NVIDIA GPU, and nvidia-smi shows none"
             : NULL;
}

static const char *find_tools(Arena *arena, const VerifyOptions *own, VerifyRequest *request) {
  const char *problem = find_runner(arena, own, request);
  if (!problem && !own->run_only) {
    problem = find_compiler(arena, own, request->options, request->vendor, &request->gpu,
                            &request->compiler);
  }
  return problem || !own->filter ? problem
                                 : find_compiler(arena, own, request->options, VENDOR_NVIDIA,
                                                 &(Gpu){0}, &request->nvcc);
}

static const char *find_programs(Arena *arena, const StringList *folders,
                                 const VerifyRequest *request, StringList *programs) {
  array_each (const char *const, folder, folders) {
    if (!file_is_folder(*folder)) {
      return string_format(arena, "%s is not a folder; each program needs one of its own", *folder);
    }
    if (request->builds_project) {
      string_list_add(arena, programs, path_join(arena, ".", *folder));
    } else {
      recipe_find_programs(arena, path_join(arena, ".", *folder), request->work_folder, programs);
    }
  }
  return programs->count ? NULL : "there is no source file or build file in what was named";
}

static const char *make_work_folder(Arena *arena, VerifyRequest *request) {
  if (request->keeps_work) {
    const int error = file_make_folders(request->work_folder);
    return error ? string_format(arena, "%s: %s", request->work_folder, strerror(error)) : NULL;
  }
  const char *const base = getenv("TMPDIR");
  char *const pattern = string_format(arena, "%s/cu2hip-verify-XXXXXX",
                                      path_absolute(arena, base && *base ? base : "/tmp"));
  request->work_folder = pattern;
  return mkdtemp(pattern) ? NULL : string_format(arena, "%s: %s", pattern, strerror(errno));
}

static bool succeeds(const char *problem) {
  if (problem) {
    terminal_say("cu2hip: %s", problem);
  }
  return !problem;
}

// Where --json and --junit go. The path of one that was not asked for is NULL.
typedef struct {
  Inputs inputs;
  Destination json;
  Destination junit;
} ResultFiles;

// Returns NULL, or why one of them would be refused at the end of the run.
static const char *plan_result_files(Arena *arena, const VerifyOptions *own,
                                     const Arguments *arguments, ResultFiles *files) {
  const Options *const options = &arguments->options;
  StringList paths = {0};
  words_append(arena, &paths, &arguments->operands);
  words_append(arena, &paths, &options->mapping_files);
  words_append(arena, &paths, &options->include_folders);
  words_add(arena, &paths, arguments->config_file);
  words_add(arena, &paths, options->compile_database);
  array_each (const char *const, path, &paths) {
    inputs_add(arena, &files->inputs, *path);
  }
  files->json = (Destination){own->json, SUMMARY_JSON_MARK, &files->inputs};
  files->junit = (Destination){own->junit, SUMMARY_JUNIT_MARK, &files->inputs};
  const char *const problem = own->json ? destination_check(arena, &files->json) : NULL;
  return problem || !own->junit ? problem : destination_check(arena, &files->junit);
}

static int report(Arena *arena, const ResultFiles *files, const VerifyRequest *request,
                  const OutcomeList *outcomes) {
  Buffer text = {.arena = arena};
  Buffer json = {.arena = arena};
  Buffer junit = {.arena = arena};
  summary_text(&text, request, outcomes);
  bool written = succeeds(destination_print(arena, buffer_text(&text)));
  if (files->json.path) {
    summary_json(&json, request, outcomes);
    written &= succeeds(destination_write(arena, &files->json, buffer_text(&json)));
  }
  if (files->junit.path) {
    summary_junit(&junit, request, outcomes);
    written &= succeeds(destination_write(arena, &files->junit, buffer_text(&junit)));
  }
  if (!written || summary_count(outcomes, VERDICT_UNUSABLE) > 0) {
    return EXIT_TROUBLE;
  }
  if (summary_count(outcomes, VERDICT_FAILED) > 0) {
    return EXIT_HAND_WORK;
  }
  return summary_count(outcomes, VERDICT_INCOMPLETE) > 0 ||
                 summary_count(outcomes, VERDICT_PASSED) == 0
             ? EXIT_INCOMPLETE
             : EXIT_DONE;
}

static void announce(Arena *arena, const VerifyRequest *request) {
  const Compiler *const compiler = request->compiler;
  Buffer out = {.arena = arena};
  if (compiler) {
    terminal_add_line(&out, "building with %s %s for %s",
                      compiler->vendor == VENDOR_AMD ? "HIP" : "CUDA", compiler->release,
                      words_join(arena, &compiler->architectures));
  }
  if (request->gpu.name && request->mode != VERIFY_COMPILE_ONLY &&
      request->mode != VERIFY_BUILD_ONLY) {
    terminal_add_line(&out, "running on %s", request->gpu.name);
  }
  (void)destination_print(arena, buffer_text(&out)); // The summary will fail in the same way.
}

static int run(Arena *arena, int argc, char **argv) {
  VerifyOptions own = {.tolerance = "0",
                       .absolute_tolerance = "0",
                       .timeout = RUN_SECONDS,
                       .compile_timeout = COMPILE_SECONDS};
  Arguments arguments;
  if (!command_parse(arena, &VERIFY_COMMAND, argc, argv, &own, &arguments)) {
    return arguments.status;
  }
  Display display = {arguments.options.quiet, own.verbose || !own.compile_only};
  VerifyRequest request = {.options = &arguments.options,
                           .keeps_work = own.output != NULL,
                           .work_folder = own.output ? path_absolute(arena, own.output) : "",
                           .progress = show_outcome,
                           .progress_context = &display};
  const char *problem = arguments.operands.count ? read_options(arena, &own, &request)
                                                 : "name the folder of at least one program";
  if (problem) {
    return command_usage_error(&VERIFY_COMMAND, "%s", problem);
  }
  StringList programs = {0};
  ResultFiles files = {0};
  problem = find_programs(arena, &arguments.operands, &request, &programs);
  problem = problem ? problem : plan_result_files(arena, &own, &arguments, &files);
  problem = problem ? problem : find_tools(arena, &own, &request);
  problem = problem ? problem : make_work_folder(arena, &request);
  if (problem) {
    terminal_say("cu2hip: %s", problem);
    return EXIT_TROUBLE;
  }
  if (!display.quiet) {
    announce(arena, &request);
  }
  const OutcomeList outcomes = verify_programs(arena, &request, &programs);
  return report(arena, &files, &request, &outcomes);
}

const Command VERIFY_COMMAND = {
    .name = "verify",
    .summary = "Builds and runs the port, and compares it with what CUDA printed.",
    .usage = "verify [OPTION...] PROGRAM_DIR...",
    .examples =
        "  cu2hip verify --record app             on NVIDIA: store app/cuda-output.txt\n"
        "  cu2hip verify app                      on AMD: build, run and compare\n"
        "  cu2hip verify --compile-only programs  the share that compiles, and why not\n"
        "  cu2hip verify --arch gfx942 --launcher 'srun --gpus 1' -o work app\n"
        "\n--arch defaults to the AMD GPUs that are present, else to gfx90a.\n"
        "A program's Makefile is read with `make --dry-run`, which runs its $(shell ...).\n"
        "Exit status: 0 all passed, 1 some failed, 2 trouble, 3 some could not be checked.\n",
    .options = OPTIONS,
    .translates = true,
    .run = run,
};
