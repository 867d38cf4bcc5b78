// This adds what a compiler's command in a recipe needs for HIP: the GPUs, the libraries, and HIP's
// headers for a host compiler. It also mends device links and archives.
#include "buildfiles/make_edit.h"

#include "buildfiles/needs.h"
#include "support/path.h"

#define OBJECT_PATTERNS "%.o %.a %.so"

static void add_after(const MakeEditor *editor, Text word, const char *text) {
  build_insert(editor->file, word.data + word.length,
               string_format(editor->file->build->arena, " %s", text));
}

// The last word before any redirection.
static Text last_argument(const MakeCommand *command) {
  size_t last = 0;
  while (last + 1 < command->words.count &&
         !text_starts_with(command->words.items[last + 1], ">") &&
         !text_starts_with(command->words.items[last + 1], "2>")) {
    last++;
  }
  return command->words.items[last];
}

static bool has_word(const MakeCommand *command, const char *words) {
  array_each (const Text, word, &command->words) {
    if (text_among(*word, words)) {
      return true;
    }
  }
  return false;
}

// hipcc puts `-x hip` before the first source, and clang then compiles every later file as HIP,
// objects too.
static void separate_objects(const MakeEditor *editor, const MakeCommand *command,
                             const MakeStatement *recipe) {
  enum {
    NO_SOURCE_YET,
    AFTER_SOURCE,
    AFTER_OBJECT
  } state = command->holds & HOLDS_LANGUAGE ? AFTER_SOURCE : NO_SOURCE_YET;
  for (size_t i = 1; i < command->words.count; i++) {
    const Text word = command->words.items[i];
    const bool is_value = text_among(command->words.items[i - 1], "-o -MF -MT -Xlinker >");
    const unsigned holds = is_value ? 0 : make_holds(editor->flow, word, recipe);
    if (holds & HOLDS_SOURCE && state == AFTER_OBJECT) {
      build_insert(editor->file, word.data, holds & HOLDS_C_SOURCE ? "-x c " : "-x hip ");
    }
    if (holds & HOLDS_SOURCE && holds & HOLDS_OBJECT) {
      build_insert(editor->file, word.data, "$(filter-out " OBJECT_PATTERNS ",");
      build_insert(editor->file, word.data + word.length,
                   string_format(editor->file->build->arena, ") -x none $(filter %s,%.*s)",
                                 OBJECT_PATTERNS, TEXT_ARGS(word)));
      state = AFTER_OBJECT;
    } else if (holds & HOLDS_SOURCE) {
      state = AFTER_SOURCE;
    } else if (holds & HOLDS_OBJECT && state == AFTER_SOURCE) {
      build_insert(editor->file, word.data, "-x none ");
      state = AFTER_OBJECT;
    }
  }
}

// hipcc links device code in the last link, so the step of its own makes an empty object.
static bool edit_device_link(const MakeEditor *editor, const MakeCommand *command) {
  const Words *const words = &command->words;
  for (size_t i = 1; i + 1 < words->count && has_word(command, "-dlink --device-link"); i++) {
    if (text_among(words->items[i], "-o --output-file")) {
      make_edit_text(editor, words->items[0], true, 0);
      changes_replace(editor->file->changes, text_span(words->items[1], last_argument(command)),
                      string_format(editor->file->build->arena, "-c -x c /dev/null -o %.*s",
                                    TEXT_ARGS(words->items[i + 1])));
      return true;
    }
  }
  return false;
}

// hipcc's own archives hide relocatable device code from the link that follows.
static bool edit_archive(const MakeEditor *editor, const MakeCommand *command,
                         const MakeStatement *recipe) {
  const Words *const words = &command->words;
  Buffer objects = {.arena = editor->file->build->arena};
  Text output = {0};
  for (size_t i = 1;
       i < words->count && has_word(command, "-lib --lib") && !(command->holds & HOLDS_SOURCE);
       i++) {
    if (text_is(words->items[i - 1], "-o")) {
      output = words->items[i];
    } else if (make_holds(editor->flow, words->items[i], recipe) & HOLDS_OBJECT) {
      buffer_format(&objects, " %.*s", TEXT_ARGS(words->items[i]));
    }
  }
  if (!output.data || objects.length == 0) {
    return false;
  }
  changes_replace(editor->file->changes, text_span(words->items[0], last_argument(command)),
                  string_format(objects.arena, "$(AR) rcs %.*s%s", TEXT_ARGS(output),
                                buffer_text(&objects).data));
  return true;
}

static bool links(const MakeCommand *command) {
  return !(command->holds & HOLDS_NO_LINK) &&
         (has_word(command, "-o") || command->holds & HOLDS_FILE);
}

// What nvcc's command needs besides its flags. These must come before the edits of its words.
static void add_to_nvcc(const MakeEditor *editor, const MakeCommand *command,
                        const MakeStatement *recipe) {
  const Build *const build = editor->file->build;
  const unsigned sources = command->holds & HOLDS_SOURCE;
  StringList flags = {0};
  if (!(command->holds & HOLDS_ARCH) && (sources || editor->flow->has_rdc) &&
      sources != HOLDS_C_SOURCE) {
    flags_add_architectures(build, &flags);
  }
  if (editor->flow->has_rdc &&
      !has_word(command,
                "-c -dc --device-c --compile -E -M -MM -ptx -fatbin -cubin -fgpu-rdc -rdc=true") &&
      (has_word(command, "-o") || links(command))) {
    array_push(build->arena, &flags, "-fgpu-rdc");
  }
  // hipcc compiles a C file as plain C, and tells it nothing of HIP.
  if (sources & HOLDS_C_SOURCE && editor->file->needs.hip_hosts & HOST_C &&
      !(command->holds & HOLDS_HIP_PLATFORM)) {
    array_push(build->arena, &flags, MAKE_HOST_FLAGS);
  }
  if (flags.count > 0) {
    add_after(editor, command->words.items[0], build_join(build, &flags, " "));
  }
  if (!(command->holds & HOLDS_NO_LINK) && !has_word(command, "none")) {
    separate_objects(editor, command, recipe);
  }
  if (sources & HOLDS_C_SOURCE && command->holds & HOLDS_CXX_STANDARD &&
      !(command->holds & HOLDS_LANGUAGE)) {
    if (sources == HOLDS_C_SOURCE) {
      add_after(editor, last_argument(command), "-std=gnu17");
    } else if (!has_word(command, "$<")) {
      changes_report(editor->file->changes, command->words.items[0], "build-flag", SEVERITY_ERROR,
                     "hipcc refuses a C++ standard in a command that also compiles C",
                     "Compile the .c files in a command of their own.");
    }
  }
}

// With hipcc the last flag wins, whichever variable it comes from.
static void keep_kernel_flags(const MakeEditor *editor, const MakeCommand *command) {
  if (command->holds & HOLDS_LOW_LEVEL && !(command->holds & HOLDS_DEVICE_DEBUG)) {
    add_after(editor, last_argument(command), KERNEL_LEVEL);
  }
  array_each (const Text, word, &command->words) {
    const unsigned holds = command->holds & HOLDS_GPU_FAST_MATH && text_starts_with(*word, "$")
                               ? make_holds(editor->flow, *word, NULL)
                               : 0;
    if (holds & HOLDS_EXACT_MATH) {
      add_after(editor, last_argument(command),
                string_format(editor->file->build->arena, "$(filter " EXACT_MATH ",%.*s)",
                              TEXT_ARGS(*word)));
    }
  }
}

// False where the command names its sources, and none of them includes HIP's headers.
static bool may_include_hip(const MakeEditor *editor, const MakeCommand *command) {
  bool names_source = false;
  array_each (const Text, word, &command->words) {
    if (make_holds(editor->flow, *word, NULL) & HOLDS_SOURCE || text_among(*word, "$< $^ $+ $?")) {
      if (needs_may_use_hip(editor->file->build, text_file_name(*word))) {
        return true;
      }
      names_source = true;
    }
  }
  return !names_source;
}

// hipcc takes these too, so they also suit a variable that may hold either compiler.
static void add_host_flags(const MakeEditor *editor, const MakeCommand *command) {
  const Text compiler = command->words.items[0];
  // A makefile that links with $(AR) also makes archives with it.
  if (editor->file->needs.hip_hosts && !(command->holds & HOLDS_HIP_PLATFORM) &&
      !text_among(compiler, "$(AR) ${AR}") && may_include_hip(editor, command) &&
      (command->holds & HOLDS_SOURCE ||
       (has_word(command, "-c") && !(command->holds & HOLDS_FILE)))) {
    add_after(editor, compiler, MAKE_HOST_FLAGS);
  }
  if (links(command) && command->holds & HOLDS_TOOLKIT_LIBRARY &&
      !(command->holds & HOLDS_ROCM_FOLDER)) {
    add_after(editor, compiler, "-L" MAKE_ROCM "/lib");
  }
  if (!has_word(command, "-c") && command->holds & HOLDS_TOOLKIT_LIBRARY &&
      command->holds & HOLDS_OPENMP && editor->file->needs.uses_openmp) {
    add_after(editor, compiler, MAKE_OPENMP);
  }
  // clang's link finds no code in an object that holds only GCC's intermediate form.
  if (command->holds & HOLDS_LTO && !links(command)) {
    add_after(editor, last_argument(command), "-ffat-lto-objects");
  }
}

// Gives hipcc the C++ files that only it compiles. A rule that serves other files too chooses the
// compiler by the file's name.
static void promote_sources(const MakeEditor *editor, const MakeCommand *command,
                            const MakeStatement *recipe) {
  const Build *const build = editor->file->build;
  StringList names = {0};
  array_each (ProjectFile *const, file, &build->promoted) {
    string_list_add(build->arena, &names, path_name((*file)->absolute));
  }
  StringList sources = {0};
  bool is_certain = false;
  for (size_t i = 1; i < command->words.count; i++) {
    const Text word = command->words.items[i];
    if (make_holds(editor->flow, word, recipe) & HOLDS_CXX_SOURCE) {
      is_certain |= string_list_has(&names, text_copy(build->arena, text_file_name(word)));
      if (text_contains(word, "$") || text_contains(word, "*")) {
        array_push(build->arena, &sources, text_copy(build->arena, word));
      }
    }
  }
  if (names.count == 0 || (sources.count == 0 && !is_certain) ||
      (command->holds & HOLDS_OBJECT && !is_certain)) {
    return;
  }
  StringList hipcc = {0};
  array_push(build->arena, &hipcc, MAKE_ROCM "/bin/hipcc");
  flags_add_architectures(build, &hipcc);
  const Text compiler = command->words.items[0];
  const char *const condition =
      string_format(build->arena, "$(filter %s,$(notdir $(wildcard %s)))",
                    build_join(build, &names, " "), build_join(build, &sources, " "));
  const char *const last = command->holds & HOLDS_OLD_STANDARD && editor->file->needs.standard
                               ? string_format(build->arena, "-std=gnu++%u " MAKE_PORT_FLAGS,
                                               editor->file->needs.standard)
                               : MAKE_PORT_FLAGS;
  if (is_certain) {
    changes_replace(editor->file->changes, compiler, build_join(build, &hipcc, " "));
    separate_objects(editor, command, recipe);
  } else {
    changes_replace(editor->file->changes, compiler,
                    string_format(build->arena, "$(if %s,%s,%.*s)", condition,
                                  build_join(build, &hipcc, " "), TEXT_ARGS(compiler)));
  }
  add_after(editor, last_argument(command),
            is_certain ? last : string_format(build->arena, "$(if %s,%s)", condition, last));
}

static void add_to_host(const MakeEditor *editor, const MakeCommand *command,
                        const MakeStatement *recipe) {
  const Text compiler = command->words.items[0];
  if (editor->flow->has_rdc && links(command) && command->holds & HOLDS_TOOLKIT_LIBRARY) {
    // Only hipcc can link relocatable device code.
    StringList words = {0};
    array_push(editor->file->build->arena, &words, MAKE_ROCM "/bin/hipcc -fgpu-rdc");
    flags_add_architectures(editor->file->build, &words);
    changes_replace(editor->file->changes, compiler, build_join(editor->file->build, &words, " "));
    changes_report(
        editor->file->changes, compiler, "build-flag", SEVERITY_WARNING,
        "hipcc now links this, as it holds relocatable device code",
        "If the compiler that stood here added libraries by itself, as mpicxx does, name them.");
    separate_objects(editor, command, recipe);
    return;
  }
  add_host_flags(editor, command);
  promote_sources(editor, command, recipe);
}

// Where a variable may hold either compiler, only a CUDA source shows that it holds nvcc.
static bool needs_port_flags(const MakeCommand *command) {
  const unsigned files = command->holds & HOLDS_FILE;
  const bool may_compile = files & (HOLDS_CUDA_SOURCE | HOLDS_CXX_SOURCE) ||
                           (!files && has_word(command, "-c -dc -o $<"));
  return !has_word(command, MAKE_PORT_FLAGS) &&
         (command->tool == HOLDS_NVCC ? may_compile
                                      : command->tool & HOLDS_NVCC && files & HOLDS_CUDA_SOURCE);
}

void make_edit_recipe(const MakeEditor *editor, const MakeStatement *recipe) {
  const MakeCommands commands = make_commands(editor->flow, recipe->line, recipe);
  array_each (const MakeCommand, command, &commands) {
    if (command->tool & HOLDS_NVCC &&
        (edit_device_link(editor, command) || edit_archive(editor, command, recipe))) {
      continue;
    }
    if (command->tool == HOLDS_NVCC) {
      add_to_nvcc(editor, command, recipe);
    } else if (command->tool == HOLDS_HOST_COMPILER) {
      add_to_host(editor, command, recipe);
    } else if (command->tool) {
      add_host_flags(editor, command);
    }
    if (needs_port_flags(command)) {
      keep_kernel_flags(editor, command);
      add_after(editor, last_argument(command), MAKE_PORT_FLAGS);
    }
    if (editor->missing_links.count > 0 && links(command) &&
        (command->tool & HOLDS_NVCC || command->holds & HOLDS_TOOLKIT_LIBRARY)) {
      add_after(editor, last_argument(command),
                build_join(editor->file->build, &editor->missing_links, " "));
    }
    make_edit_words(editor, &command->words, command->tool & HOLDS_NVCC, 0);
  }
}
