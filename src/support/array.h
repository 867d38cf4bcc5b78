// These macros make growable arrays in an arena. A zeroed array is empty; pushing may move the
// items.
#ifndef CU2HIP_SUPPORT_ARRAY_H
#define CU2HIP_SUPPORT_ARRAY_H

#include "support/arena.h"

#include <stdlib.h>

// NOLINTBEGIN(bugprone-macro-parentheses): a type or a declared name takes no parentheses.
#define ARRAY(Type)                                                                                \
  struct {                                                                                         \
    Type *items;                                                                                   \
    size_t count;                                                                                  \
    size_t capacity;                                                                               \
  }

// array_each(const Edit, edit, &edits) { ... } visits a pointer to each item.
#define array_each(Type, item, array)                                                              \
  for (Type *item = (array)->items; item && item < (array)->items + (array)->count; item++)
// NOLINTEND(bugprone-macro-parentheses)

#define array_push(arena, array, ...)                                                              \
  do {                                                                                             \
    if ((array)->count == (array)->capacity) {                                                     \
      (array)->items =                                                                             \
          array_enlarge((arena), (array)->items, &(array)->capacity, sizeof *(array)->items);      \
    }                                                                                              \
    (array)->items[(array)->count] = (__VA_ARGS__);                                                \
    (array)->count++;                                                                              \
  } while (0)

#define array_sort(array, compare)                                                                 \
  ((array)->count > 1 ? qsort((array)->items, (array)->count, sizeof *(array)->items, (compare))   \
                      : (void)0)

#define countof(fixed_array) (sizeof(fixed_array) / sizeof *(fixed_array))

// For comparison functions: negative, zero or positive as `a` is below, at or above `b`.
#define three_way(a, b) (((a) > (b)) - ((a) < (b)))

typedef ARRAY(const char *) StringList;

__attribute__((returns_nonnull)) static inline void *
array_enlarge(Arena *arena, void *items, size_t *capacity, size_t item_size) {
  const size_t old = *capacity;
  *capacity = old ? old * 2 : 4;
  return arena_grow(arena, items, old * item_size, *capacity * item_size);
}

#endif
