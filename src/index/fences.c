// Pairs the marker comments that the lexer has listed.
#include "index/fences.h"

#include <ctype.h>

// The word after "cu2hip:" where the comment starts with that.
static Text marker_word(Text comment) {
  static const char MARK[] = "cu2hip:";
  const Text body = text_trim(text_slice(comment, 2, comment.length));
  if (!text_starts_with(body, MARK)) {
    return text_of("");
  }
  const Text rest = text_trim(text_slice(body, strlen(MARK), body.length));
  size_t length = 0;
  while (length < rest.length && isalpha((unsigned char)rest.data[length])) {
    length++;
  }
  return text_slice(rest, 0, length);
}

Fences fences_find(Arena *arena, const Source *source) {
  Fences fences = {0};
  const char *start = NULL;
  array_each (const Text, comment, &source->markers) {
    const Text word = marker_word(*comment);
    if (!start && text_is(word, "off")) {
      start = comment->data;
    } else if (start && text_is(word, "on")) {
      array_push(arena, &fences, (Text){start, (size_t)(comment->data - start)});
      start = NULL;
    }
  }
  if (start) {
    array_push(arena, &fences,
               (Text){start, (size_t)(source->text.data + source->text.length - start)});
  }
  return fences;
}

bool fences_hold(const Fences *fences, const char *at) {
  for (size_t low = 0, high = fences->count; low < high;) {
    const size_t middle = (low + high) / 2;
    const Text fence = fences->items[middle];
    if (at < fence.data) {
      high = middle;
    } else if (at > fence.data + fence.length) {
      low = middle + 1;
    } else {
      return true;
    }
  }
  return false;
}
