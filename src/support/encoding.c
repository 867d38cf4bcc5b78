// This knows UTF-16 by its byte-order mark or its zero bytes, and iconv converts it.
#include "support/encoding.h"

#include <iconv.h>

static const char *const ICONV_NAMES[] = {[ENCODING_BYTES] = "UTF-8",
                                          [ENCODING_UTF16_LITTLE] = "UTF-16LE",
                                          [ENCODING_UTF16_BIG] = "UTF-16BE"};

// Without a byte-order mark, UTF-16 shows in the zero half of the first two ASCII characters.
static Encoding detect(Text content) {
  if (content.length < 2 || content.length % 2 != 0) {
    return ENCODING_BYTES;
  }
  const char *const at = content.data;
  const bool two_units = content.length >= 4;
  if (text_starts_with(content, "\xff\xfe") || (two_units && at[0] && !at[1] && at[2] && !at[3])) {
    return ENCODING_UTF16_LITTLE;
  }
  if (text_starts_with(content, "\xfe\xff") || (two_units && !at[0] && at[1] && !at[2] && at[3])) {
    return ENCODING_UTF16_BIG;
  }
  return ENCODING_BYTES;
}

static bool convert(Arena *arena, Text *content, Encoding from, Encoding to) {
  iconv_t converter = iconv_open(ICONV_NAMES[to], ICONV_NAMES[from]);
  if ((intptr_t)converter == -1) {
    return false;
  }
  char *input = text_copy(arena, *content);
  size_t input_left = content->length;
  size_t output_left = content->length * 2;
  char *const converted = arena_alloc(arena, output_left + 1);
  char *output = converted;
  const bool whole = iconv(converter, &input, &input_left, &output, &output_left) != (size_t)-1;
  iconv_close(converter);
  if (whole) {
    *content = (Text){converted, (size_t)(output - converted)};
  }
  return whole;
}

Encoding encoding_decode(Arena *arena, Text *content) {
  const Encoding found = detect(*content);
  return found != ENCODING_BYTES && convert(arena, content, found, ENCODING_BYTES) ? found
                                                                                   : ENCODING_BYTES;
}

Text encoding_encode(Arena *arena, Text content, Encoding encoding) {
  if (encoding != ENCODING_BYTES) {
    convert(arena, &content, ENCODING_BYTES, encoding);
  }
  return content;
}

Text encoding_plain(Arena *arena, Text content) {
  encoding_decode(arena, &content);
  return text_slice(content, encoding_mark_length(content), content.length);
}
