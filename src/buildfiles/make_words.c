// This translates the flags, libraries and paths in a makefile's text word by word, also inside the
// arguments of make's functions.
#include "buildfiles/make_edit.h"

// Around a variable that the host's compiler shares: its fast math must not reach the kernels.
#define HOST_MATH_START                                                                            \
  "$(subst -ffast-math,-Xarch_host -ffast-math,$(subst -Ofast,-O3 -ffast-math,"
#define HOST_MATH_END "))"

static bool hides_fast_math(const MakeEditor *editor, Text text) {
  return text_contains(text, "$") && make_holds(editor->flow, text, NULL) & HOLDS_FAST_MATH;
}

// Logic on nvcc's version goes on to see the release that the sources' guards see.
static bool edit_version_query(const MakeEditor *editor, const MakeCommand *command) {
  if (command->tool != HOLDS_NVCC || command->words.count < 2 ||
      !text_among(command->words.items[1], "--version -V")) {
    return false;
  }
  const Version cuda = build_cuda_version(editor->file->build);
  changes_replace(editor->file->changes,
                  text_span(command->words.items[0], command->words.items[1]),
                  string_format(editor->file->build->arena,
                                "echo 'Cuda compilation tools, release %u.%u, V%u.%u.0'",
                                VERSION_ARGS(cuda), VERSION_ARGS(cuda)));
  return true;
}

static void edit_function(const MakeEditor *editor, const MakeReference *function, bool is_nvcc,
                          unsigned depth) {
  Arena *const arena = editor->file->build->arena;
  const Words arguments = make_arguments(arena, function);
  const Text last = arguments.items[arguments.count - 1];
  if (text_among(function->name, "info warning error")) {
    return;
  }
  if (text_is(function->name, "shell")) {
    const MakeCommands commands = make_commands(editor->flow, last, NULL);
    array_each (const MakeCommand, command, &commands) {
      if (!edit_version_query(editor, command)) {
        make_edit_words(editor, &command->words, command->tool & HOLDS_NVCC, depth);
      }
    }
  } else if (function->whole.length < 2 ||
             !is_one_of(function->whole.data[function->whole.length - 1], ")}")) {
    return; // cut off
  } else if (make_wraps_flags(arena, function, "-Xcompiler --compiler-options")) {
    changes_replace(editor->file->changes,
                    (Text){function->whole.data, (size_t)(last.data - function->whole.data)},
                    hides_fast_math(editor, last) ? HOST_MATH_START : "");
    changes_replace(editor->file->changes, (Text){last.data + last.length, 1},
                    hides_fast_math(editor, last) ? HOST_MATH_END : "");
    make_edit_text(editor, last, false, depth);
  } else if (make_wraps_flags(arena, function, "-gencode --generate-code -Xptxas -Xcudafe")) {
    build_remove_words(editor->file, function->whole);
  } else if (!make_wraps_flags(arena, function, "-Xlinker")) {
    // The first argument of these is a pattern, which must not become empty.
    const bool has_pattern = text_among(function->name, "subst patsubst findstring");
    for (size_t i = 0; i < arguments.count; i++) {
      if (i > 0 || !has_pattern || !text_starts_with(text_trim(arguments.items[0]), "-")) {
        make_edit_text(editor, arguments.items[i], is_nvcc, depth);
      }
    }
  }
}

static bool has_function(Text word) {
  for (MakeReference reference; make_next_reference(&word, &reference);) {
    if (reference.is_function) {
      return true;
    }
  }
  return false;
}

static void edit_functions(const MakeEditor *editor, Text word, bool is_nvcc, unsigned depth) {
  for (MakeReference reference; make_next_reference(&word, &reference);) {
    if (reference.is_function) {
      edit_function(editor, &reference, is_nvcc, depth + 1);
    }
  }
}

// -arch=$(ARCH) keeps its variable, so that `make ARCH=gfx90a` chooses the GPU. Empty, it leaves
// the choice to hipcc.
static bool edit_arch_variable(const MakeEditor *editor, const Flag *flag, Text range) {
  Text rest = flag->value;
  MakeReference reference;
  if (flag->role != FLAG_ARCH || !make_next_reference(&rest, &reference) ||
      !make_variable(editor->flow, reference.name)->is_gpu_list) {
    return false;
  }
  changes_replace(editor->file->changes, range,
                  string_format(editor->file->build->arena, "$(addprefix --offload-arch=,%.*s)",
                                TEXT_ARGS(flag->value)));
  return true;
}

// -std=c++$(STANDARD), where the variable holds none that is late enough. It may serve the host
// too.
static bool edit_standard_variable(const MakeEditor *editor, const Flag *flag, Text range) {
  Text rest = flag->value;
  MakeReference reference;
  if (flag->role != FLAG_STANDARD || !make_next_reference(&rest, &reference) || rest.length > 0) {
    return false;
  }
  const int start = (int)(reference.whole.data - flag->value.data);
  const MakeVariable *const variable = make_variable(editor->flow, reference.name);
  const char *raised = NULL;
  for (size_t i = 0; i < variable->assignments.count && (i == 0 || raised); i++) {
    const char *const value =
        string_format(editor->file->build->arena, "%.*s%.*s", start, flag->value.data,
                      TEXT_ARGS(variable->assignments.items[i]->right));
    raised = flags_raised_standard(editor->file, text_of(value));
  }
  if (raised) {
    changes_replace(editor->file->changes, range, raised);
  }
  return raised != NULL;
}

void make_edit_words(const MakeEditor *editor, const Words *words, bool is_nvcc, unsigned depth) {
  const BuildFile *const file = editor->file;
  FlagList list = {file, &editor->style, is_nvcc, false};
  Text dropped = {0};
  for (size_t at = 0, length = 1; at < words->count; at += length) {
    const Text word = words->items[at];
    const Text bare = text_unquoted(word);
    const Flag flag =
        flags_match(file->build, words, at, is_nvcc || text_starts_with(bare, "-arch=$"));
    const Text range = text_span(word, words->items[at + flag.length - 1]);
    length = flag.length;
    FlagResult result = {0};
    if (edit_arch_variable(editor, &flag, range) || edit_standard_variable(editor, &flag, range)) {
      list.has_arch |= flag.role == FLAG_ARCH;
    } else if (!flag.row && bare.length < word.length && memchr(bare.data, ' ', bare.length)) {
      make_edit_text(editor, bare, is_nvcc, depth + 1);
    } else if (!flag.row && has_function(word)) {
      edit_functions(editor, word, is_nvcc, depth);
    } else {
      result = flags_translate(&list, words, at);
      length = result.length;
    }
    array_each (const char *, made, &result.words) {
      if (flag.role == FLAG_HOST && hides_fast_math(editor, text_of(*made))) {
        *made = string_format(file->build->arena, HOST_MATH_START "%s" HOST_MATH_END, *made);
      }
    }
    if (result.changes && result.words.count == 0) {
      dropped = text_span(dropped.data ? dropped : range, range);
      continue;
    }
    if (dropped.data) {
      build_remove_words(file, dropped);
      dropped.data = NULL;
    }
    if (result.changes) {
      changes_replace(file->changes, range, build_join(file->build, &result.words, " "));
    } else if (!toolkit_is_nvcc(word)) {
      build_note_tool(file, text_starts_with(word, "CUDA_") ? text_name_at(word, 0) : word);
    }
  }
  if (dropped.data) {
    build_remove_words(file, dropped);
  }
}

void make_edit_text(const MakeEditor *editor, Text text, bool is_nvcc, unsigned depth) {
  if (depth < MAKE_DEEPEST) {
    const Words words = make_words(editor->file->build->arena, text);
    make_edit_words(editor, &words, is_nvcc, depth);
  }
}
