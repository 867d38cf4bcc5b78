// What kind each byte of a source is, and quick ways over runs of one kind. Only scanner.c uses it.
#ifndef CU2HIP_LEX_BYTES_H
#define CU2HIP_LEX_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef enum {
  BYTE_LETTER, // _, $ and all that is not ASCII too
  BYTE_DIGIT,
  BYTE_OPEN,
  BYTE_CLOSE,
  BYTE_SEPARATOR,
  BYTE_OPERATOR, // that starts nothing but an operator
  BYTE_BLANK,
  BYTE_LINE_END,
  BYTE_OTHER,
} ByteClass;

// clang-format off
#define L BYTE_LETTER
#define D BYTE_DIGIT
#define O BYTE_OPEN
#define C BYTE_CLOSE
#define S BYTE_SEPARATOR
#define P BYTE_OPERATOR
#define B BYTE_BLANK
#define N BYTE_LINE_END
#define X BYTE_OTHER
static const uint8_t BYTE_CLASSES[256] = {
  X, B, B, B, B, B, B, B, B, B, N, B, B, N, B, B,
  B, B, B, B, B, B, B, B, B, B, B, B, B, B, B, B,
  B, P, X, X, L, P, P, X, O, C, P, P, S, P, X, X, //  !"#$%&'()*+,-./
  D, D, D, D, D, D, D, D, D, D, P, S, X, P, P, P, // 0123456789:;<=>?
  P, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, // @ABCDEFGHIJKLMNO
  L, L, L, L, L, L, L, L, L, L, L, O, X, C, P, L, // PQRSTUVWXYZ[\]^_
  P, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L, // `abcdefghijklmno
  L, L, L, L, L, L, L, L, L, L, L, O, P, C, P, P, // pqrstuvwxyz{|}~
};
// clang-format on
#undef L
#undef D
#undef O
#undef C
#undef S
#undef P
#undef B
#undef N
#undef X

static inline ByteClass class_of(char character) {
  return (ByteClass)BYTE_CLASSES[(unsigned char)character];
}

static inline bool is_name_byte(char character) {
  return class_of(character) <= BYTE_DIGIT;
}

// Loops over bytes end in a mispredicted branch for every name and indentation. Sixteen at a
// time, nearly all end at the first step.
#ifdef __SSE2__
static inline __m128i in_range(__m128i bytes, char low, char high) {
  return _mm_and_si128(_mm_cmpgt_epi8(bytes, _mm_set1_epi8((char)(low - 1))),
                       _mm_cmplt_epi8(bytes, _mm_set1_epi8((char)(high + 1))));
}
#endif

static inline const char *skip_name(const char *at, const char *end) {
#ifdef __SSE2__
  if (end - at >= (ptrdiff_t)sizeof(__m128i)) {
    const __m128i bytes = _mm_loadu_si128((const void *)at);
    const __m128i letters = in_range(_mm_or_si128(bytes, _mm_set1_epi8(0x20)), 'a', 'z');
    const __m128i others =
        _mm_or_si128(in_range(bytes, '0', '9'), _mm_cmpeq_epi8(bytes, _mm_set1_epi8('_')));
    at += __builtin_ctz(~(unsigned)_mm_movemask_epi8(_mm_or_si128(letters, others)));
  }
#endif
  while (is_name_byte(*at)) {
    at++;
  }
  return at;
}

static inline const char *skip_spaces(const char *at, const char *end) {
#ifdef __SSE2__
  if (end - at >= (ptrdiff_t)sizeof(__m128i)) {
    return at + __builtin_ctz(~(unsigned)_mm_movemask_epi8(
                    _mm_cmpeq_epi8(_mm_loadu_si128((const void *)at), _mm_set1_epi8(' '))));
  }
#endif
  return at + (at < end && *at == ' ');
}

static inline bool is_digit(char character) {
  return character >= '0' && character <= '9';
}

static inline bool is_line_end(char character) {
  return character == '\n' || character == '\r';
}

#endif
