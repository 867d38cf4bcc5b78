// An arena is memory that is freed all at once. It belongs to one thread at a time. Running out of
// memory ends the program with status 2, so no caller checks for NULL.
#ifndef CU2HIP_SUPPORT_ARENA_H
#define CU2HIP_SUPPORT_ARENA_H

#include <stddef.h>

typedef struct Arena Arena;

Arena *arena_create(void);
void arena_destroy(Arena *arena);

// Frees every allocation, and keeps the largest block for the next ones.
void arena_reset(Arena *arena);

// Zeroed memory.
__attribute__((returns_nonnull)) void *arena_alloc(Arena *arena, size_t size);
#define arena_new(arena, Type, count) ((Type *)arena_alloc((arena), sizeof(Type) * (count)))

// Makes `old` (which may be NULL) larger. The added bytes are not zeroed.
__attribute__((returns_nonnull)) void *arena_grow(Arena *arena, void *old, size_t old_size,
                                                  size_t new_size);

#endif
