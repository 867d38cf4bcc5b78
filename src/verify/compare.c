// This goes through both outputs line by line, past the ignored lines, and compares the numbers in
// a line by their values where a tolerance is set.
#include "verify/compare.h"

#include "support/encoding.h"

#include <ctype.h>
#include <math.h>
#include <regex.h>

enum { LONGEST_QUOTE = 160, PATTERN_FLAGS = REG_EXTENDED | REG_NOSUB };

typedef ARRAY(regex_t) PatternList;

// The lines of one output that count.
typedef struct {
  Text rest;
  size_t number;
  Text line; // NUL-terminated; NULL data after the last
} Lines;

const char *comparison_check_pattern(Arena *arena, const char *pattern) {
  regex_t compiled;
  const int error = regcomp(&compiled, pattern, PATTERN_FLAGS);
  if (!error) {
    regfree(&compiled);
    return *pattern ? NULL : "an empty pattern would leave out every line";
  }
  char reason[128];
  regerror(error, &compiled, reason, sizeof reason);
  return string_format(arena, "'%s' is not a regular expression: %s", pattern, reason);
}

const char *comparison_parse_tolerance(Arena *arena, const char *text, double *tolerance) {
  char *end = NULL;
  *tolerance = strtod(text, &end);
  return end != text && !*end && isfinite(*tolerance) && *tolerance >= 0
             ? NULL
             : string_format(arena, "'%s' is not a tolerance, such as 1e-5", text);
}

static bool is_ignored(const PatternList *patterns, const char *line) {
  array_each (const regex_t, pattern, patterns) {
    if (regexec(pattern, line, 0, NULL, 0) == 0) {
      return true;
    }
  }
  return false;
}

static void next_line(Arena *arena, const PatternList *patterns, Lines *lines) {
  for (Text line; lines->rest.length > 0 && text_split(&lines->rest, '\n', &line);) {
    lines->number++;
    line.length -= text_ends_with(line, "\r");
    lines->line = (Text){text_copy(arena, line), line.length};
    if (!is_ignored(patterns, lines->line.data)) {
      return;
    }
  }
  lines->line = (Text){0};
}

// The length of the decimal number at the start of the text; 0 if there is none.
static size_t number_length(const char *text, bool *is_whole) {
  static const char DIGITS[] = "0123456789";
  size_t at = *text == '-' || *text == '+';
  size_t digits = strspn(text + at, DIGITS);
  at += digits;
  *is_whole = true;
  if (text[at] == '.' && isdigit((unsigned char)text[at + 1])) {
    digits = strspn(text + at + 1, DIGITS);
    at += 1 + digits;
    *is_whole = false;
  }
  if (digits == 0) {
    return 0;
  }
  if (text[at] == 'e' || text[at] == 'E') {
    // printf always signs an exponent, which tells one from hexadecimal digits.
    const bool is_signed = text[at + 1] == '-' || text[at + 1] == '+';
    digits = is_signed ? strspn(text + at + 2, DIGITS) : 0;
    at += digits ? 2 + digits : 0;
    *is_whole &= digits == 0;
  }
  return at;
}

static bool numbers_agree(const Comparison *comparison, const char *expected, const char *actual) {
  const double wanted = strtod(expected, NULL);
  // A step of one in the last printed digit must pass a tolerance of just that size.
  const double rounding = 1 + 1e-9;
  return fabs(strtod(actual, NULL) - wanted) <=
         (comparison->absolute + comparison->relative * fabs(wanted)) * rounding;
}

// Padding changes with a number's sign and size, so a run of blanks stands for any other.
static bool lines_are_close(const Comparison *comparison, Text expected, Text actual) {
  const char *a = expected.data;
  const char *b = actual.data;
  for (;;) {
    const size_t blanks_a = strspn(a, " \t");
    const size_t blanks_b = strspn(b, " \t");
    a += blanks_a;
    b += blanks_b;
    bool whole_a;
    bool whole_b;
    const size_t length_a = number_length(a, &whole_a);
    const size_t length_b = number_length(b, &whole_b);
    if (length_a && length_b) {
      if (!text_equal((Text){a, length_a}, (Text){b, length_b}) &&
          ((whole_a && whole_b) || !numbers_agree(comparison, a, b))) {
        return false;
      }
      a += length_a;
      b += length_b;
    } else if (*a && *a == *b && !blanks_a == !blanks_b) {
      a++;
      b++;
    } else {
      return a == expected.data + expected.length && b == actual.data + actual.length;
    }
  }
}

static const char *quote(Arena *arena, Text line) {
  if (!line.data) {
    return "no more output";
  }
  return string_format(arena, "\"%.*s%s\"", LONGEST_QUOTE, line.data,
                       line.length > LONGEST_QUOTE ? "..." : "");
}

const char *compare_outputs(Arena *arena, const Comparison *comparison, Text expected,
                            Text actual) {
  PatternList patterns = {.items = arena_new(arena, regex_t, comparison->ignored.count + 1)};
  array_each (const char *const, pattern, &comparison->ignored) {
    patterns.count += regcomp(&patterns.items[patterns.count], *pattern, PATTERN_FLAGS) == 0;
  }
  const bool is_tolerant = comparison->relative > 0 || comparison->absolute > 0;
  // A record may have been saved on Windows. Both sides are read alike, so equal bytes still match.
  Lines wanted = {.rest = encoding_plain(arena, expected)};
  Lines got = {.rest = encoding_plain(arena, actual)};
  do {
    next_line(arena, &patterns, &wanted);
    next_line(arena, &patterns, &got);
  } while (wanted.line.data && got.line.data &&
           (text_equal(wanted.line, got.line) ||
            (is_tolerant && lines_are_close(comparison, wanted.line, got.line))));
  array_each (regex_t, pattern, &patterns) {
    regfree(pattern);
  }
  if (!wanted.line.data && !got.line.data) {
    return NULL;
  }
  return string_format(arena, "line %zu: expected %s, got %s", wanted.number + !wanted.line.data,
                       quote(arena, wanted.line), quote(arena, got.line));
}
