// This cuts the script into Python's tokens, finds the lists that go to nvcc and to the linker, and
// edits the strings in them. It runs no Python.
#include "buildfiles/python.h"

#include "buildfiles/flags.h"
#include "buildfiles/port_flags.h"
#include "command/words.h"

// hipcc reads this variable, so the flags reach it however the script puts its own together.
#define HIPCC_VARIABLE "\"HIPCC_COMPILE_FLAGS_APPEND\""

static const char PORT_FLAGS_SETTING[] =
    "# As under nvcc: casts may pun types, host integers wrap, and a status may be ignored.\n"
    "import os\n"
    "os.environ[" HIPCC_VARIABLE "] = (\n"
    "    \"" PORT_FLAGS " \"\n"
    "    + os.environ.get(" HIPCC_VARIABLE ", \"\"))\n\n";

typedef struct {
  const BuildFile *file;
  PythonTokens tokens;
  Map nvcc_names; // the owners whose values go to nvcc
} Script;

bool python_builds_extension(Text text) {
  if (!text_contains(text, "cpp_extension") || !text_contains_any_case(text, "cuda")) {
    return false;
  }
  // A comment may only say where the code was copied from.
  Arena *const scratch = arena_create();
  const PythonTokens tokens = python_read_tokens(scratch, text);
  bool names_module = false;
  array_each (const PythonToken, token, &tokens) {
    names_module |= text_is(token->text, "cpp_extension");
  }
  arena_destroy(scratch);
  return names_module;
}

bool python_report_own_nvcc(const BuildFile *file) {
  const PythonTokens tokens = python_read_tokens(file->build->arena, file->changes->source);
  const PythonToken *nvcc = NULL;
  bool compiles = false;
  array_each (const PythonToken, token, &tokens) {
    nvcc = !nvcc && toolkit_is_nvcc(token->inside) ? token : nvcc;
    compiles |= token->kind == PYTHON_STRING && text_ends_with(token->inside, ".cu");
  }
  if (nvcc && compiles) {
    changes_report(file->changes, nvcc->inside, "build-system", SEVERITY_ERROR,
                   "this script compiles with nvcc by itself, and is not translated",
                   "Make it call hipcc and link ROCm's libraries: `cu2hip explain build-system` "
                   "says how.");
  }
  return nvcc && compiles;
}

static PythonToken read_string(Text text, size_t start, size_t quote) {
  const char mark = text.data[quote];
  const bool is_triple =
      quote + 2 < text.length && text.data[quote + 1] == mark && text.data[quote + 2] == mark;
  const Text closing = text_slice(text, quote, quote + (is_triple ? 3 : 1));
  size_t end = quote + closing.length;
  while (end + closing.length <= text.length && (is_triple || text.data[end] != '\n') &&
         memcmp(text.data + end, closing.data, closing.length) != 0) {
    end += text.data[end] == '\\' ? 2 : 1;
  }
  const bool is_closed = end + closing.length <= text.length;
  end = is_closed ? end : text.length;
  return (PythonToken){.kind = PYTHON_STRING,
                       .text = text_slice(text, start, end + (is_closed ? closing.length : 0)),
                       // Inline sources and documentation hold no flags.
                       .inside = text_slice(text, is_triple ? end : quote + 1, end)};
}

PythonTokens python_read_tokens(Arena *arena, Text text) {
  PythonTokens tokens = {0};
  for (size_t at = 0; at < text.length;) {
    const Text name = text_name_at(text, at);
    const size_t quote = at + (name.length <= 2 ? name.length : 0);
    PythonToken token = {.kind = text.data[at] == '\n' ? PYTHON_LINE_END : PYTHON_MARK,
                         .text = text_slice(text, at, at + 1)};
    if (text.data[at] == '#') {
      const char *const line_end = memchr(text.data + at, '\n', text.length - at);
      at = line_end ? (size_t)(line_end - text.data) : text.length;
      continue;
    }
    if (quote < text.length && is_one_of(text.data[quote], "\"'")) {
      token = read_string(text, at, quote);
    } else if (name.length > 0) {
      token = (PythonToken){.kind = PYTHON_NAME, .text = name};
    }
    if (!is_one_of(text.data[at], " \t\r\\")) {
      array_push(arena, &tokens, token);
    }
    at += token.text.length;
  }
  return tokens;
}

static Text text_at(const PythonTokens *tokens, size_t index) {
  return index < tokens->count ? tokens->items[index].text : text_of("");
}

// The name that the tokens from `index` on give a value to: `"nvcc":`, `flags =`, `flags +=`,
// `flags.append(` or `args["nvcc"]`.
static Text owner_named_at(const PythonTokens *tokens, size_t index) {
  const PythonToken *const token = &tokens->items[index];
  const Text next = text_at(tokens, index + 1);
  const Text after = text_at(tokens, index + 2);
  if (token->kind == PYTHON_STRING) {
    const bool is_key = text_is(next, ":") || (text_is(next, "]") && text_among(after, "= + ."));
    return is_key ? token->inside : (Text){0};
  }
  const bool is_assigned = (text_is(next, "=") && !text_is(after, "=")) ||
                           (text_is(next, "+") && text_is(after, "=")) ||
                           (text_is(next, ".") && text_among(after, "append extend insert"));
  return token->kind == PYTHON_NAME && is_assigned ? token->text : (Text){0};
}

static void find_owners(Arena *arena, PythonTokens *tokens) {
  Words outer = {0};
  Text owner = {0};
  for (size_t i = 0; i < tokens->count; i++) {
    PythonToken *const token = &tokens->items[i];
    const Text named = owner_named_at(tokens, i);
    const char mark = *(token->kind == PYTHON_MARK ? token->text.data : " ");
    token->owner = named.length ? (Text){0} : owner;
    if (named.length) {
      owner = named;
    } else if (is_one_of(mark, "([{")) {
      array_push(arena, &outer, owner);
    } else if (is_one_of(mark, ")]}") && outer.count > 0) {
      outer.count--;
      owner =
          mark == ']' && owner_named_at(tokens, i - 1).length ? owner : outer.items[outer.count];
    } else if (mark == ',' && outer.count > 0) {
      owner = outer.items[outer.count - 1];
    } else if (token->kind == PYTHON_LINE_END && outer.count == 0) {
      owner = (Text){0};
    }
  }
}

static bool goes_to_nvcc(const Script *script, Text owner) {
  return owner.length > 0 && (text_among(owner, "nvcc nvcc_dlink") || names_nvcc_flags(owner) ||
                              map_get(&script->nvcc_names, owner));
}

static void find_nvcc_names(Script *script) {
  // Backwards, since a variable is set before it is used.
  for (size_t i = script->tokens.count; i > 0; i--) {
    const PythonToken *const token = &script->tokens.items[i - 1];
    if (token->kind == PYTHON_NAME && goes_to_nvcc(script, token->owner)) {
      *map_slot(script->file->build->arena, &script->nvcc_names, token->text) = script;
    }
  }
}

static size_t next_on_any_line(const PythonTokens *tokens, size_t index) {
  do {
    index++;
  } while (index < tokens->count && tokens->items[index].kind == PYTHON_LINE_END);
  return index;
}

static size_t previous_on_any_line(const PythonTokens *tokens, size_t index) {
  do {
    index--;
  } while (index < tokens->count && tokens->items[index].kind == PYTHON_LINE_END);
  return index;
}

// The index of the last token of the list item that starts at `first`.
static size_t item_end(const PythonTokens *tokens, size_t first) {
  size_t last = first;
  size_t depth = 0;
  for (size_t i = next_on_any_line(tokens, first); i < tokens->count;
       i = next_on_any_line(tokens, i)) {
    const Text text = tokens->items[i].text;
    if (depth == 0 && text_among(text, ", ) ] } for if")) {
      break;
    }
    depth += text_among(text, "( [ {");
    depth -= text_among(text, ") ] }");
    last = i;
  }
  return last;
}

static const char *quoted_list(const Build *build, const PythonToken *model,
                               const StringList *words) {
  Buffer out = {.arena = build->arena};
  const Text opening = {model->text.data, (size_t)(model->inside.data - model->text.data)};
  for (size_t i = 0; i < words->count; i++) {
    buffer_format(&out, "%s%.*s%s%c", i ? ", " : "", TEXT_ARGS(opening), words->items[i],
                  opening.data[opening.length - 1]);
  }
  return buffer_text(&out).data;
}

// Removes the statement `name.append(ITEM)`, where the item runs from token `first` to `last`.
static bool remove_append(const Script *script, size_t first, size_t last) {
  const PythonTokens *const tokens = &script->tokens;
  if (first < 5 || !text_is(text_at(tokens, first - 2), "append") ||
      !text_is(text_at(tokens, first - 5), "\n") || !text_is(text_at(tokens, last + 1), ")") ||
      !text_is(text_at(tokens, last + 2), "\n")) {
    return false;
  }
  const Text statement = text_span(text_at(tokens, first - 4), text_at(tokens, last + 1));
  if (text_is(text_at(tokens, previous_on_any_line(tokens, first - 4)), ":")) {
    changes_replace(script->file->changes, statement, "pass");
  } else {
    build_remove(script->file, statement);
  }
  return true;
}

// Puts `words` in place of the list items from token `first` to token `last`.
static void replace_items(const Script *script, size_t first, size_t last,
                          const StringList *words) {
  const BuildFile *const file = script->file;
  const PythonTokens *const tokens = &script->tokens;
  const Text range = text_span(tokens->items[first].text, tokens->items[last].text);
  const size_t before = previous_on_any_line(tokens, first);
  const Text after = text_at(tokens, next_on_any_line(tokens, last));
  const char *const list = quoted_list(file->build, &tokens->items[first], words);
  if (words->count == 0 && remove_append(script, first, last)) {
    return;
  }
  const bool is_appended =
      text_is(text_at(tokens, before), "(") && text_is(text_at(tokens, before - 1), "append");
  const bool is_item = text_among(text_at(tokens, before), "[ ( ,") && text_among(after, ", ] )");
  if (is_appended && words->count != 1) {
    changes_replace(file->changes, text_at(tokens, before - 1), "extend");
    changes_replace(file->changes, range, string_format(file->build->arena, "[%s]", list));
  } else if (!is_item && words->count != 1) {
    // It must stay one value. The flag that stands for none only silences a warning.
    changes_replace(file->changes, range,
                    string_format(file->build->arena, "\"%s\"",
                                  words->count ? build_join(file->build, words, " ")
                                               : "-Wno-unused-command-line-argument"));
  } else if (words->count > 0) {
    changes_replace(file->changes, range, list);
  } else {
    build_remove(file, text_is(after, ",") ? text_span(range, after) : range);
  }
}

// "-O3 --use_fast_math" in one string.
static void edit_flag_string(FlagList *list, Text string) {
  const BuildFile *const file = list->file;
  Words words = {0};
  for (Text word; text_split(&string, ' ', &word);) {
    if (word.length > 0) {
      array_push(file->build->arena, &words, word);
    }
  }
  for (size_t at = 0; at < words.count;) {
    const FlagResult result = flags_translate(list, &words, at);
    if (result.changes) {
      changes_replace(file->changes,
                      text_span(words.items[at], words.items[at + result.length - 1]),
                      build_join(file->build, &result.words, " "));
    }
    at += result.length;
  }
}

// The token of the value in `"-gencode", "arch=..."`, or in two calls of append in a row; or 0.
static size_t value_token(const PythonTokens *tokens, size_t flag) {
  const size_t next = next_on_any_line(tokens, flag);
  if (text_is(text_at(tokens, next), ",")) {
    const size_t value = next_on_any_line(tokens, next);
    return value < tokens->count && tokens->items[value].kind != PYTHON_MARK ? value : 0;
  }
  const size_t call = next_on_any_line(tokens, next);
  return text_is(text_at(tokens, next), ")") && text_is(text_at(tokens, call + 2), "append") &&
                 call + 4 < tokens->count
             ? call + 4
             : 0;
}

// ROCm's PyTorch turns the flag -DWITH_CUDA into -DWITH_HIP, and leaves the sources' tests of that
// macro as they are. It passes over a word that has no dash.
static void protect_definition(const Script *script, size_t index, bool is_nvcc) {
  Arena *const arena = script->file->build->arena;
  const Text flag = script->tokens.items[index].inside;
  if (is_nvcc && (text_starts_with(flag, "-D") || text_starts_with(flag, "-U")) &&
      text_contains(text_name_at(flag, 2), "CUDA")) {
    StringList words = {0};
    words_add(arena, &words, text_copy(arena, text_slice(flag, 0, 2)),
              text_copy(arena, text_from(flag, 2)));
    replace_items(script, index, index, &words);
  }
}

static void keep_kernel_level(const Script *script, size_t index, bool is_nvcc) {
  const Text source = script->file->changes->source;
  const PythonToken *const flag = &script->tokens.items[index];
  if (is_nvcc && text_among(flag->inside, LOW_LEVELS) && !text_contains(source, "-Xarch_device") &&
      !text_contains(source, "-G\"") && !text_contains(source, "-G'")) {
    StringList words = {0};
    words_add(script->file->build->arena, &words,
              text_copy(script->file->build->arena, flag->inside), "-Xarch_device", "-O3");
    replace_items(script, index, index, &words);
  }
}

// Returns the last token that it has dealt with.
static size_t edit_flag(Script *script, size_t index) {
  static const ToolkitStyle STYLE = {"/opt/rocm", NULL, NULL};
  const PythonTokens *const tokens = &script->tokens;
  const PythonToken *const token = &tokens->items[index];
  FlagList list = {script->file, &STYLE, goes_to_nvcc(script, token->owner), false};
  if (text_contains(token->inside, " ")) {
    if (token->inside.data[0] == '-') {
      edit_flag_string(&list, token->inside);
    }
    return index;
  }
  const size_t value = value_token(tokens, index);
  const bool is_literal = tokens->items[value].kind == PYTHON_STRING;
  Text pair[] = {token->inside,
                 is_literal ? tokens->items[value].inside : tokens->items[value].text};
  const Words words = {pair, value ? 2 : 1, 0};
  const FlagResult result = flags_translate(&list, &words, 0);
  const size_t last = result.length == 2 ? item_end(tokens, value) : index;
  if (!result.changes) {
    protect_definition(script, index, list.is_nvcc);
    keep_kernel_level(script, index, list.is_nvcc);
    return index;
  }
  if (result.length == 1) {
    // Of "-arch=sm_" + version nothing stays; of "-I/usr/local/cuda/" + name, the rest.
    const bool is_joined = text_among(text_at(tokens, index + 1), "+ % .");
    const bool drops_rest = is_joined && (result.words.count == 0 || list.has_arch);
    replace_items(script, index, drops_rest ? item_end(tokens, index) : index, &result.words);
    return index;
  }
  if (text_is(text_at(tokens, next_on_any_line(tokens, index)), ",") &&
      (is_literal || result.words.count == 0 || list.has_arch)) {
    replace_items(script, index, last, &result.words);
  } else if (is_literal) {
    replace_items(script, index, index, &result.words);
    replace_items(script, value, last, &(StringList){0});
  } else {
    replace_items(script, index, index, &(StringList){0});
  }
  return last;
}

static void edit_library(const Script *script, size_t index) {
  const Text name = script->tokens.items[index].inside;
  const BuildRow *const library = toolkit_library(script->file->build, name);
  if (library) {
    toolkit_report_link(script->file, name, library);
    StringList links = {0};
    toolkit_add_links(script->file->build, library, "", &links);
    replace_items(script, index, index, &links);
  }
}

// The bracket that opens the innermost list around the token, or 0.
static size_t list_start(const PythonTokens *tokens, size_t index) {
  for (size_t depth = 0; index > 0; index--) {
    const Text text = text_at(tokens, index);
    if (depth == 0 && text_is(text, "[")) {
      return index;
    }
    depth += text_among(text, ") ] }");
    depth -= depth > 0 && text_among(text, "( [ {");
  }
  return 0;
}

// `[home + "/bin/nvcc", "-V"]` becomes a command that prints nvcc's line for the release that the
// sources' guards see. Returns the last token of the list, or 0 if it is no such command.
static size_t answer_version_query(const Script *script, size_t nvcc) {
  const PythonTokens *const tokens = &script->tokens;
  const size_t open = list_start(tokens, nvcc);
  const size_t flag = open ? value_token(tokens, item_end(tokens, open)) : 0;
  const size_t close = next_on_any_line(tokens, flag);
  if (flag <= nvcc || !text_among(tokens->items[flag].inside, "-V --version") ||
      !text_is(text_at(tokens, close), "]")) {
    return 0;
  }
  const Version version = build_cuda_version(script->file->build);
  changes_replace(script->file->changes, text_span(text_at(tokens, open), text_at(tokens, close)),
                  string_format(script->file->build->arena,
                                "[\"echo\", \"Cuda compilation tools, release %u.%u, V%u.%u.0\"]",
                                VERSION_ARGS(version), VERSION_ARGS(version)));
  return close;
}

// Returns the last token that it has dealt with.
static size_t edit_nvcc(const Script *script, size_t index) {
  const PythonTokens *const tokens = &script->tokens;
  const size_t last = answer_version_query(script, index);
  if (!last && !owner_named_at(tokens, index).length &&
      !text_among(text_at(tokens, index + 1), "] in not")) {
    changes_report(script->file->changes, tokens->items[index].inside, "build-command",
                   SEVERITY_WARNING, "this looks for nvcc, which ROCm does not have",
                   "Skip this step where torch.version.hip is set.");
  }
  return last ? last : index;
}

// With ROCm's PyTorch, torch.cuda.get_gencode_flags() raises. PyTorch names the GPUs by itself.
static void drop_gencode_flags(const Script *script, size_t index) {
  const PythonTokens *const tokens = &script->tokens;
  size_t first = index;
  while (first >= 2 && text_is(text_at(tokens, first - 1), ".") &&
         tokens->items[first - 2].kind == PYTHON_NAME) {
    first -= 2;
  }
  if (text_is(text_at(tokens, index + 1), "(") && text_is(text_at(tokens, index + 2), ")")) {
    changes_replace(script->file->changes,
                    text_span(text_at(tokens, first), text_at(tokens, index + 2)), "\"\"");
  }
}

// On ROCm, PyTorch has None for CUDA's folder and version.
static void edit_name(const Script *script, size_t index, bool in_import) {
  const PythonTokens *const tokens = &script->tokens;
  const Text name = tokens->items[index].text;
  const bool is_member = text_is(text_at(tokens, index - 1), ".");
  if (text_is(name, "CUDA_HOME") && !text_is(text_at(tokens, index - 1), "as")) {
    if (in_import) {
      changes_replace(script->file->changes, name,
                      text_is(text_at(tokens, index + 1), "as") ? "ROCM_HOME"
                                                                : "ROCM_HOME as CUDA_HOME");
    } else if (is_member && text_is(text_at(tokens, index - 2), "cpp_extension")) {
      changes_replace(script->file->changes, name, "ROCM_HOME");
    }
  } else if (text_is(name, "get_gencode_flags") && is_member &&
             text_is(text_at(tokens, index - 2), "cuda")) {
    drop_gencode_flags(script, index);
  } else if (text_is(name, "cuda") && is_member && text_is(text_at(tokens, index - 2), "version")) {
    changes_report(script->file->changes, text_span(text_at(tokens, index - 2), name),
                   "build-command", SEVERITY_WARNING,
                   "torch.version.cuda is None in ROCm's PyTorch", "Test torch.version.hip first.");
  }
}

static bool compiles_kernels(const Script *script) {
  array_each (const PythonToken, token, &script->tokens) {
    const size_t index = (size_t)(token - script->tokens.items);
    const bool is_foreign = text_is(text_at(&script->tokens, index - 1), ".") &&
                            !text_is(text_at(&script->tokens, index - 2), "cpp_extension");
    if (text_is(token->text, "CUDAExtension") ||
        (text_among(token->text, "load load_inline") && !is_foreign)) {
      return true;
    }
  }
  return false;
}

// They go before the first import that is not indented. Only those of __future__ must stay first.
static void add_port_flags(const Script *script) {
  const PythonTokens *const tokens = &script->tokens;
  const Text source = script->file->changes->source;
  if (text_contains(source, PORT_FLAGS) || !compiles_kernels(script)) {
    return;
  }
  for (size_t i = 0; i < tokens->count; i++) {
    const Text word = tokens->items[i].text;
    const Text before = {source.data, (size_t)(word.data - source.data)};
    if (text_among(word, "import from try") && !text_is(text_at(tokens, i + 1), "__future__") &&
        (before.length == 0 || text_ends_with(before, "\n") ||
         text_is(before, UTF8_BYTE_ORDER_MARK))) {
      build_insert(script->file, word.data, PORT_FLAGS_SETTING);
      return;
    }
  }
}

void python_translate(const BuildFile *file) {
  Script script = {.file = file,
                   .tokens = python_read_tokens(file->build->arena, file->changes->source)};
  find_owners(file->build->arena, &script.tokens);
  find_nvcc_names(&script);
  add_port_flags(&script);
  bool in_import = false;
  for (size_t i = 0; i < script.tokens.count; i++) {
    const PythonToken *const token = &script.tokens.items[i];
    if (token->kind == PYTHON_NAME) {
      in_import |= text_is(token->text, "import") &&
                   text_is(text_at(&script.tokens, i - 1), "cpp_extension");
      edit_name(&script, i, in_import);
    } else if (token->kind != PYTHON_STRING) {
      in_import &=
          !text_is(token->text, ")") &&
          (token->kind != PYTHON_LINE_END || text_among(text_at(&script.tokens, i - 1), "( ,"));
    } else if (toolkit_is_nvcc(token->inside)) {
      i = edit_nvcc(&script, i);
    } else if (token->inside.length > 0) {
      build_rename_sources(file, token->inside);
      if (text_contains_any_case(token->owner, "libraries")) {
        edit_library(&script, i);
      } else {
        i = edit_flag(&script, i);
      }
    }
  }
}
