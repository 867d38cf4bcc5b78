// Reads files as Windows saves them. UTF-16 is read as UTF-8 and written back as it was. Every
// other encoding is treated as bytes.
#ifndef CU2HIP_SUPPORT_ENCODING_H
#define CU2HIP_SUPPORT_ENCODING_H

#include "support/text.h"

typedef enum { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

#define UTF8_BYTE_ORDER_MARK "\xef\xbb\xbf"

static inline size_t encoding_mark_length(Text text) {
  return text_starts_with(text, UTF8_BYTE_ORDER_MARK) ? strlen(UTF8_BYTE_ORDER_MARK) : 0;
}

// Turns well-formed UTF-16 `content` into NUL-terminated UTF-8, byte-order mark included, and says
// what it was. Other content stays as it is.
Encoding encoding_decode(Arena *arena, Text *content);
Text encoding_encode(Arena *arena, Text content, Encoding encoding);

// Decoded, and without a byte-order mark: for config, mapping and JSON files.
Text encoding_plain(Arena *arena, Text content);

#endif
