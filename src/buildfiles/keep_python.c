// Python has no conditional that leaves a line as it is indented, so a setup.py has twins of its
// own. A list or a value becomes `(translation if USE_HIP else original)`, and any other statement
// gets an if and an else. A later run leaves both forms alone.
#include "buildfiles/keep_build.h"

#include "buildfiles/port_flags.h"
#include "buildfiles/python.h"
#include "support/path.h"

#define OTHERWISE "else:  # for CUDA"

static const char SETTINGS[] =
    "import os\n"
    "import torch\n"
    "USE_HIP = torch.version.hip is not None\n"
    "if USE_HIP:\n"
    "    cu2hip_folder = os.path.join(os.path.dirname(os.path.abspath(__file__)), \"%s\")\n"
    "    cu2hip_aliases = f\" -I{cu2hip_folder} -include " KEEP_PRELUDE " \"\n"
    "    os.environ[\"CPPFLAGS\"] = cu2hip_aliases + os.environ.get(\"CPPFLAGS\", \"\")\n"
    "    os.environ[\"HIPCC_COMPILE_FLAGS_APPEND\"] = (\n"
    "        \"" PORT_FLAGS "\"\n"
    "        + cu2hip_aliases + os.environ.get(\"HIPCC_COMPILE_FLAGS_APPEND\", \"\"))\n\n";

typedef struct {
  size_t first; // tokens
  size_t last;
  bool is_statement;
} Choice;

static bool is_among(const PythonTokens *tokens, size_t index, const char *words) {
  return index < tokens->count && text_among(tokens->items[index].text, words);
}

static bool is_kind(const PythonTokens *tokens, size_t index, PythonKind kind) {
  return index < tokens->count && tokens->items[index].kind == kind;
}

// The bracket that is open at this token, or SIZE_MAX.
static size_t opener_of(const PythonTokens *tokens, size_t index) {
  for (size_t depth = 0; index-- > 0;) {
    if (is_among(tokens, index, "( [ {") && depth-- == 0) {
      break;
    }
    depth += is_among(tokens, index, ") ] }");
  }
  return index;
}

// The last token of the brackets that open here, or of the statement that starts here.
static size_t end_from(const PythonTokens *tokens, size_t first, bool is_statement) {
  size_t depth = 0;
  for (size_t i = first; i + 1 < tokens->count; i++) {
    depth += is_among(tokens, i, "( [ {");
    depth -= depth > 0 && is_among(tokens, i, ") ] }");
    if (depth == 0 && (!is_statement || is_kind(tokens, i + 1, PYTHON_LINE_END))) {
      return i;
    }
  }
  return tokens->count - 1;
}

static Choice statement_at(const PythonTokens *tokens, size_t index) {
  for (size_t open; (open = opener_of(tokens, index)) != SIZE_MAX;) {
    index = open;
  }
  while (index > 0 && !is_kind(tokens, index - 1, PYTHON_LINE_END)) {
    index = is_among(tokens, index - 1, ") ] }") && opener_of(tokens, index - 1) != SIZE_MAX
                ? opener_of(tokens, index - 1)
                : index - 1;
  }
  return (Choice){index, end_from(tokens, index, true), true};
}

static Choice choice_for(const PythonTokens *tokens, Text range, const char *text) {
  size_t index = 0;
  while (index + 1 < tokens->count &&
         (tokens->items[index].text.data + tokens->items[index].text.length <= range.data ||
          tokens->items[index].kind == PYTHON_LINE_END)) {
    index++;
  }
  const Choice statement = statement_at(tokens, index);
  const size_t open = opener_of(tokens, index);
  const bool is_subscript =
      is_among(tokens, open - 1, ") ]") || (is_kind(tokens, open - 1, PYTHON_NAME) &&
                                            !is_among(tokens, open - 1, "else return in or and"));
  if ((is_among(tokens, open, "[") && !is_subscript) ||
      (is_among(tokens, open, "(") && is_among(tokens, open - 1, "= : + else"))) {
    return (Choice){open, end_from(tokens, open, false), false};
  }
  if (is_kind(tokens, index, PYTHON_NAME) && string_is(text, "ROCM_HOME") &&
      is_among(tokens, index - 1, ".")) {
    size_t first = index;
    while (is_among(tokens, first - 1, ".")) {
      first -= 2;
    }
    return (Choice){first, index, false};
  }
  return statement;
}

static bool is_written(const PythonTokens *tokens, Text source, Choice choice) {
  if (!choice.is_statement) {
    return (is_among(tokens, choice.first - 1, "else") &&
            is_among(tokens, choice.first - 2, "USE_HIP")) ||
           (is_among(tokens, choice.last + 1, "if") &&
            is_among(tokens, choice.last + 2, "USE_HIP"));
  }
  const Text before = {source.data, (size_t)(tokens->items[choice.first].text.data - source.data)};
  return text_ends_with(text_trim(before), OTHERWISE) ||
         text_ends_with(text_trim(before), "if USE_HIP:");
}

static void write_statement(Arena *scratch, const Changes *plain, Text code, Changes *changes) {
  const char *const source = plain->source.data;
  Text line = code;
  while (line.data > source && is_one_of(line.data[-1], " \t")) {
    line = (Text){line.data - 1, line.length + 1};
  }
  const Text indent = {line.data, (size_t)(code.data - line.data)};
  const char *const end = strchr(code.data + code.length, '\n');
  line.length = end ? (size_t)(end + 1 - line.data) : line.length;
  const Text amd = text_trim(changes_apply(scratch, plain, line));
  const char *const step = text_contains(indent, "\t") ? "\t" : "    ";
  changes_replace(changes, (Text){code.data, 0},
                  string_format(scratch, "if USE_HIP:\n%.*s%s%.*s\n%.*s" OTHERWISE "\n%.*s%s",
                                TEXT_ARGS(indent), step,
                                TEXT_ARGS(amd.length ? amd : text_of("pass")), TEXT_ARGS(indent),
                                TEXT_ARGS(indent), step));
}

static void write_choice(Arena *scratch, const Changes *plain, const PythonTokens *tokens,
                         Choice choice, Changes *changes) {
  const Text code = text_span(tokens->items[choice.first].text, tokens->items[choice.last].text);
  if (!choice.is_statement) {
    changes_wrap(
        changes, code,
        string_format(scratch, "(%s if USE_HIP else ", changes_apply(scratch, plain, code).data),
        ")");
  } else if (is_among(tokens, choice.first, "if elif else for while with def try except")) {
    changes_report(changes, tokens->items[choice.first].text, "build-command", SEVERITY_ERROR,
                   "this line differs for ROCm's PyTorch, and cannot be written twice",
                   "Move its flags or libraries into a list, and run --keep-cuda again.");
  } else {
    write_statement(scratch, plain, code, changes);
  }
}

void keep_python(Arena *scratch, Changes *changes, const char *to_top) {
  const Changes plain = *changes;
  changes->edits.items = NULL;
  changes->edits.count = changes->edits.capacity = 0;
  const PythonTokens tokens = python_read_tokens(scratch, plain.source);
  ARRAY(Choice) choices = {0};
  bool has_switch = text_contains(plain.source, "USE_HIP = ");
  array_each (Edit, edit, &plain.edits) {
    const Text range = text_slice(plain.source, edit->start, edit->end);
    if (strstr(edit->text, PORT_FLAGS)) {
      changes_prepend(changes, edit->start,
                      string_format(scratch, SETTINGS, path_join(scratch, to_top, KEEP_STAND_INS)));
      has_switch = true;
      edit->text = "";
      continue;
    }
    const Choice choice = choice_for(&tokens, range, edit->text);
    while (choices.count > 0 && choices.items[choices.count - 1].first >= choice.first &&
           choices.items[choices.count - 1].last <= choice.last) {
      choices.count--;
    }
    if (choices.count == 0 || choices.items[choices.count - 1].last < choice.first) {
      array_push(scratch, &choices, choice);
    }
  }
  array_each (const Choice, choice, &choices) {
    if (!has_switch) {
      changes_report(
          changes, tokens.items[choice->first].text, "build-command", SEVERITY_ERROR,
          "this differs for ROCm's PyTorch, and the script cannot tell which it runs with",
          "Set `USE_HIP = torch.version.hip is not None` above, and run --keep-cuda again.");
    } else if (!is_written(&tokens, plain.source, *choice)) {
      write_choice(scratch, &plain, &tokens, *choice, changes);
    }
  }
}
