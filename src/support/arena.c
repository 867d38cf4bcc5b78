// An arena is a list of blocks of growing size, and an allocation takes the next bytes of the
// newest block.
#include "support/arena.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BLOCK_SIZE = 16 << 10, LARGEST_STEP = 4 << 20 };

typedef struct Block {
  struct Block *older;
  size_t size;
  size_t used;
  alignas(max_align_t) char bytes[];
} Block;

struct Arena {
  Block *newest;
};

static void *allocate(size_t size) {
  void *const memory = malloc(size);
  if (!memory) {
    fputs("cu2hip: out of memory\n", stderr);
    exit(2);
  }
  return memory;
}

static size_t aligned(size_t size) {
  return (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
}

Arena *arena_create(void) {
  Arena *const arena = allocate(sizeof *arena);
  arena->newest = NULL;
  return arena;
}

void arena_reset(Arena *arena) {
  Block *largest = NULL;
  for (Block *block = arena->newest, *older; block; block = older) {
    older = block->older;
    if (largest && largest->size >= block->size) {
      free(block);
    } else {
      free(largest);
      largest = block;
    }
  }
  if (largest) {
    largest->older = NULL;
    largest->used = 0;
  }
  arena->newest = largest;
}

void arena_destroy(Arena *arena) {
  if (arena) {
    arena_reset(arena);
    free(arena->newest);
    free(arena);
  }
}

static void *take(Arena *arena, size_t wanted) {
  const size_t size = aligned(wanted);
  Block *block = arena->newest;
  if (!block || block->size - block->used < size) {
    size_t step = block ? block->size * 2 : FIRST_BLOCK_SIZE;
    step = step > LARGEST_STEP ? LARGEST_STEP : step;
    // With room to spare, the same request fits again after a reset and a few small ones.
    step = step < size ? size + aligned(size / 8) : step;
    block = allocate(sizeof *block + step);
    *block = (Block){.older = arena->newest, .size = step};
    arena->newest = block;
  }
  void *const memory = block->bytes + block->used;
  block->used += size;
  return memory;
}

void *arena_alloc(Arena *arena, size_t size) {
  return memset(take(arena, size), 0, size);
}

void *arena_grow(Arena *arena, void *old, size_t old_size, size_t new_size) {
  Block *const block = arena->newest;
  if (old && block && (char *)old + aligned(old_size) == block->bytes + block->used) {
    const size_t start = (size_t)((char *)old - block->bytes);
    if (aligned(new_size) <= block->size - start) {
      block->used = start + aligned(new_size);
      return old;
    }
  }
  void *const grown = take(arena, new_size);
  return old ? memcpy(grown, old, old_size) : grown;
}
