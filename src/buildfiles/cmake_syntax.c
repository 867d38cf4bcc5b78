// This scans a CMake file once, past its comments, quotes and bracket arguments, and lists the
// commands.
#include "buildfiles/cmake_syntax.h"

#include <ctype.h>

// Where the [[...]] or [=[...]=] at `at` ends; `at` if there is none.
static size_t bracket_end(Text text, size_t at) {
  size_t open = at + 1;
  while (open < text.length && text.data[open] == '=') {
    open++;
  }
  if (open >= text.length || text.data[at] != '[' || text.data[open] != '[') {
    return at;
  }
  const size_t level = open - at - 1;
  for (size_t close = open + 1; close < text.length; close++) {
    size_t end = close + 1;
    while (text.data[close] == ']' && end < text.length && text.data[end] == '=') {
      end++;
    }
    if (text.data[close] == ']' && end - close - 1 == level && end < text.length &&
        text.data[end] == ']') {
      return end + 1;
    }
  }
  return text.length;
}

static size_t comment_end(Text text, size_t at) {
  const size_t end = bracket_end(text, at + 1);
  const char *const line_end = memchr(text.data + at, '\n', text.length - at);
  return end > at + 1 ? end : line_end ? (size_t)(line_end - text.data) : text.length;
}

static size_t argument_end(Text text, size_t at) {
  const size_t bracket = bracket_end(text, at);
  if (bracket > at) {
    return bracket;
  }
  const bool is_quoted = text.data[at] == '"';
  for (bool in_quotes = false; at < text.length; at++) {
    const char character = text.data[at];
    if (character == '\\') {
      at++;
    } else if (character == '"') {
      in_quotes = !in_quotes;
      if (is_quoted && !in_quotes) {
        return at + 1;
      }
    } else if (!in_quotes && (is_blank_character(character) || is_one_of(character, "()#"))) {
      return at;
    }
  }
  return text.length;
}

// Reads from the opening parenthesis to after the closing one.
static size_t read_arguments(Arena *arena, Text text, size_t at, Words *arguments) {
  for (size_t depth = 0; at < text.length;) {
    const char character = text.data[at];
    if (character == '#') {
      at = comment_end(text, at);
    } else if (is_blank_character(character) || is_one_of(character, "()")) {
      at++;
      depth += character == '(';
      if (character == ')' && --depth == 0) {
        break;
      }
    } else {
      const size_t end = argument_end(text, at);
      array_push(arena, arguments, text_slice(text, at, end));
      at = end;
    }
  }
  return at;
}

CmakeCommands cmake_parse(Arena *arena, Text text) {
  CmakeCommands commands = {0};
  const char *outermost = NULL;
  size_t blocks = 0;
  for (size_t at = 0; at < text.length;) {
    const Text name = text_name_at(text, at);
    size_t open = at + name.length;
    while (name.length > 0 && open < text.length && is_one_of(text.data[open], " \t")) {
      open++;
    }
    if (name.length == 0 || open == text.length || text.data[open] != '(') {
      at = text.data[at] == '#' ? comment_end(text, at) : at + (name.length ? name.length : 1);
      continue;
    }
    char *const lower = text_copy(arena, name);
    for (char *character = lower; *character; character++) {
      *character = (char)tolower((unsigned char)*character);
    }
    outermost = blocks ? outermost : name.data;
    CmakeCommand command = {.name = name, .lower_name = lower, .outermost = outermost};
    const size_t end = read_arguments(arena, text, open, &command.arguments);
    command.whole = text_slice(text, at, end);
    blocks += cmake_is(&command, "if foreach while function macro block");
    blocks -=
        blocks > 0 && cmake_is(&command, "endif endforeach endwhile endfunction endmacro endblock");
    array_push(arena, &commands, command);
    at = end;
  }
  return commands;
}

bool cmake_is(const CmakeCommand *command, const char *names) {
  return text_among(text_of(command->lower_name), names);
}

Text cmake_argument(const CmakeCommand *command, size_t index) {
  if (index >= command->arguments.count) {
    return (Text){command->whole.data, 0};
  }
  const Text argument = command->arguments.items[index];
  const bool is_quoted =
      argument.length >= 2 && argument.data[0] == '"' && text_ends_with(argument, "\"");
  return is_quoted ? text_slice(argument, 1, argument.length - 1) : argument;
}
