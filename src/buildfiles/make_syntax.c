// This joins continued lines, and sorts each line into an assignment, a rule, a recipe or an
// include.
#include "buildfiles/make_syntax.h"

#include "buildfiles/platforms.h"
#include "support/encoding.h"

// Where the reference that starts with the $ at `at` ends.
static size_t reference_end(Text text, size_t at) {
  if (at + 1 >= text.length) {
    return text.length;
  }
  const char open = text.data[at + 1];
  if (!is_one_of(open, "({")) {
    return is_blank_character(open) ? at + 1 : at + 2;
  }
  const char close = open == '(' ? ')' : '}';
  size_t depth = 0;
  for (size_t end = at + 1; end < text.length; end++) {
    depth += text.data[end] == open;
    if (text.data[end] == close && --depth == 0) {
      return end + 1;
    }
  }
  return text.length;
}

// The first of these characters outside references that no backslash escapes.
static inline size_t find_outside(Text text, const char *characters) {
  size_t at = 0;
  while (at < text.length && !is_one_of(text.data[at], characters)) {
    at = text.data[at] == '$' ? reference_end(text, at) : at + 1 + (text.data[at] == '\\');
  }
  return at < text.length ? at : text.length;
}

static size_t continuation_length(Text text, size_t at) {
  if (text.data[at] != '\\') {
    return 0;
  }
  const Text rest = text_from(text, at + 1);
  return text_starts_with(rest, "\n") ? 2 : text_starts_with(rest, "\r\n") ? 3 : 0;
}

static Text take_line(Text *rest) {
  size_t end = 0;
  while (end < rest->length && rest->data[end] != '\n') {
    const size_t continuation = continuation_length(*rest, end);
    end += continuation ? continuation : 1;
  }
  const Text line = text_slice(*rest, 0, end);
  *rest = text_from(*rest, end + (end < rest->length));
  return line;
}

static Text first_word(Text line) {
  size_t end = 0;
  while (end < line.length && !is_blank_character(line.data[end]) && line.data[end] != '(') {
    end++;
  }
  return text_slice(line, 0, end);
}

// Reads `NAME = VALUE` with any of the operators.
static bool read_assignment(Text line, MakeStatement *statement) {
  for (Text word = first_word(line); text_among(word, "export override private");
       word = first_word(line)) {
    statement->exports |= text_is(word, "export");
    line = text_trim(text_from(line, word.length));
  }
  const size_t mark = find_outside(line, "=:");
  size_t equals = mark;
  while (equals < line.length && line.data[equals] == ':') {
    equals++;
  }
  if (equals >= line.length || line.data[equals] != '=' || mark == 0) {
    return false;
  }
  const Text name = text_trim(text_slice(line, 0, mark - is_one_of(line.data[mark - 1], "+?!")));
  if (find_outside(name, " \t") < name.length) {
    return false;
  }
  statement->kind = MAKE_ASSIGNMENT;
  statement->left = name;
  statement->right = text_trim(text_from(line, equals + 1));
  return true;
}

typedef struct {
  Arena *arena;
  MakeStatements statements;
  MakeStatement rule; // the one that a recipe would belong to
  bool in_rule;
  Text defined; // the variable whose `define` is open
  unsigned conditions;
  Platforms platforms;
} Parser;

static void add_recipe(Parser *parser, Text line) {
  for (size_t at = 0; at < line.length; at++) {
    if (line.data[at] == '#' && (at == 0 || is_blank_character(line.data[at - 1]))) {
      line.length = at;
    }
  }
  line = text_trim(line);
  while (line.length > 0 && is_one_of(line.data[0], "@+- \t") && !parser->defined.length) {
    line = text_from(line, 1);
  }
  line = text_from(line, text_starts_with(line, "@"));
  const Text none = {line.data, 0};
  array_push(parser->arena, &parser->statements,
             (MakeStatement){.kind = MAKE_RECIPE,
                             .line = line,
                             .left = parser->in_rule ? parser->rule.left : none,
                             .right = parser->in_rule ? parser->rule.right : none});
}

static bool read_rule(Parser *parser, Text line, MakeStatement *statement) {
  const size_t colon = find_outside(line, ":");
  if (colon == line.length) {
    return false;
  }
  const Text rest = text_from(line, colon + 1 + text_starts_with(text_from(line, colon), "::"));
  const size_t semicolon = find_outside(rest, ";");
  if (find_outside(rest, "=") < semicolon && read_assignment(text_trim(rest), statement)) {
    return true; // for that target only
  }
  statement->kind = MAKE_RULE;
  statement->left = text_trim(text_slice(line, 0, colon));
  statement->right = text_trim(text_slice(rest, 0, semicolon));
  // A static pattern rule has its prerequisites after a second colon.
  const size_t second = find_outside(statement->right, ":");
  statement->right = text_from(statement->right, second < statement->right.length ? second + 1 : 0);
  parser->rule = *statement;
  parser->in_rule = true;
  if (semicolon < rest.length) {
    statement->line = text_span(line, text_slice(rest, 0, semicolon));
    add_recipe(parser, text_from(rest, semicolon + 1));
  }
  return true;
}

static void follow_platforms(Parser *parser, Text word, Text rest) {
  if (text_is(word, "endif")) {
    platforms_close(&parser->platforms);
    return;
  }
  const bool is_else = text_is(word, "else");
  const Text keyword = is_else ? first_word(rest) : word;
  // ifneq (,$(findstring MINGW,$(SYSTEM))) holds where ifeq ($(SYSTEM),MINGW) does.
  const bool with_nothing = text_contains(rest, "(,$(") || text_contains(rest, "(, $(") ||
                            text_ends_with(rest, ",)") || text_ends_with(rest, ", )");
  const bool is_negated = text_among(keyword, "ifneq ifndef") != with_nothing;
  platforms_branch(parser->arena, &parser->platforms, !is_else, platforms_named_in(rest),
                   is_negated);
}

static void read_line(Parser *parser, Text whole) {
  const Text line = text_trim(text_slice(whole, 0, find_outside(whole, "#")));
  const Text word = first_word(line);
  const Text rest = text_trim(text_from(line, word.length));
  MakeStatement statement = {.kind = MAKE_OTHER,
                             .line = line,
                             .is_conditional = parser->conditions > 0,
                             .is_foreign = platforms_is_foreign(&parser->platforms)};
  if (text_starts_with(whole, "\t") && parser->in_rule) {
    add_recipe(parser, whole);
    return;
  }
  if (line.length == 0) {
    return;
  }
  if (text_among(word, "ifeq ifneq ifdef ifndef else endif")) {
    follow_platforms(parser, word, rest);
    parser->conditions += word.data[0] == 'i';
    parser->conditions -= parser->conditions > 0 && text_is(word, "endif");
  } else if (text_among(word, "define endef")) {
    parser->defined = first_word(rest);
    parser->in_rule = false;
  } else if (read_assignment(line, &statement)) {
    parser->in_rule = false;
  } else if (text_among(word, "include -include sinclude")) {
    statement.kind = MAKE_INCLUDE;
    statement.right = rest;
  } else if (!read_rule(parser, line, &statement) && parser->defined.length) {
    // The body of a `define` is a list of flags, or a recipe.
    if (line.data[0] != '-') {
      add_recipe(parser, line);
      return;
    }
    statement.kind = MAKE_ASSIGNMENT;
    statement.left = parser->defined;
    statement.right = line;
  }
  array_push(parser->arena, &parser->statements, statement);
}

MakeStatements make_parse(Arena *arena, Text text) {
  Parser parser = {.arena = arena};
  text = text_from(text,
                   text_starts_with(text, UTF8_BYTE_ORDER_MARK) ? strlen(UTF8_BYTE_ORDER_MARK) : 0);
  while (text.length > 0) {
    read_line(&parser, take_line(&text));
  }
  return parser.statements;
}

bool make_is_separator(Text word) {
  return word.length > 0 && is_one_of(word.data[0], ";&|`");
}

static size_t word_end(Text text, size_t at) {
  if (make_is_separator(text_from(text, at))) {
    return at + 1;
  }
  while (at < text.length && !is_blank_character(text.data[at]) && !continuation_length(text, at) &&
         (!make_is_separator(text_from(text, at)) || text.data[at - 1] == '>')) {
    const char character = text.data[at];
    const char *const close = is_one_of(character, "\"'")
                                  ? memchr(text.data + at + 1, character, text.length - at - 1)
                                  : NULL;
    at = close              ? (size_t)(close - text.data) + 1
         : character == '$' ? reference_end(text, at)
                            : at + 1 + (character == '\\');
  }
  return at < text.length ? at : text.length;
}

Words make_words(Arena *arena, Text text) {
  Words words = {0};
  for (size_t at = 0; at < text.length;) {
    if (is_blank_character(text.data[at]) || continuation_length(text, at)) {
      at++;
      continue;
    }
    const size_t end = word_end(text, at);
    array_push(arena, &words, text_slice(text, at, end));
    at = end;
  }
  return words;
}

bool make_next_reference(Text *rest, MakeReference *reference) {
  const char *const dollar = rest->length ? memchr(rest->data, '$', rest->length) : NULL;
  if (!dollar) {
    return false;
  }
  size_t start = (size_t)(dollar - rest->data);
  const size_t end = reference_end(*rest, start + text_starts_with(text_from(*rest, start), "$$("));
  // In a template for $(eval), $$(NAME) is a reference too.
  start += text_starts_with(text_from(*rest, start), "$$(");
  const Text whole = text_slice(*rest, start, end);
  const bool has_brackets = whole.length > 2;
  const Text inside = text_slice(whole, has_brackets ? 2 : 1, whole.length - has_brackets);
  const size_t name_end = find_outside(inside, " \t:");
  *reference =
      (MakeReference){.whole = whole,
                      .name = text_slice(inside, 0, name_end),
                      .arguments = text_from(inside, name_end + (name_end < inside.length)),
                      .is_function = name_end < inside.length && inside.data[name_end] != ':'};
  *rest = text_from(*rest, end);
  return true;
}

Words make_arguments(Arena *arena, const MakeReference *function) {
  Words arguments = {0};
  Text rest = function->arguments;
  // The last argument holds any further commas.
  const size_t most = text_among(function->name, "call or and")                          ? SIZE_MAX
                      : text_among(function->name, "foreach if subst patsubst wordlist") ? 3
                      : text_among(function->name, "shell eval wildcard strip sort")     ? 1
                                                                                         : 2;
  for (;;) {
    const size_t end = arguments.count + 1 == most ? rest.length : find_outside(rest, ",");
    array_push(arena, &arguments, text_slice(rest, 0, end));
    if (end == rest.length) {
      return arguments;
    }
    rest = text_from(rest, end + 1);
  }
}

bool make_wraps_flags(Arena *arena, const MakeReference *function, const char *wrapper) {
  if (!function->is_function || !text_is(function->name, "addprefix")) {
    return false;
  }
  const Words arguments = make_arguments(arena, function);
  Text prefix = text_trim(arguments.items[0]);
  prefix.length -= text_ends_with(prefix, "=");
  return arguments.count == 2 && text_among(prefix, wrapper);
}
