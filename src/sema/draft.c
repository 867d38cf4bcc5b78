// Lays the block out, and adds the lists by which nodes are found: by file, and by function name.
#include "sema/draft.h"

#include <stdalign.h>
#include <stddef.h>

// A node's number, with the key that a list is sorted by.
typedef struct {
  uint64_t key;
  uint32_t node;
} Entry;

typedef ARRAY(Entry) Entries;

Draft draft_begin(Arena *arena) {
  Draft draft = {.arena = arena, .block = {.arena = arena}};
  draft_add(&draft, sizeof(Tree));
  return draft;
}

Place draft_add(Draft *draft, size_t size) {
  const size_t place = draft->block.length;
  const size_t padded = (size + alignof(Type) - 1) & ~(alignof(Type) - 1);
  buffer_reserve(&draft->block, padded);
  memset(draft->block.data + place, 0, padded);
  draft->block.length += padded;
  return (Place)place;
}

Place draft_string(Draft *draft, const char *string) {
  if (!*string) {
    return 0;
  }
  const Place *const known = map_get(&draft->strings, text_of(string));
  if (known) {
    return *known;
  }
  Place *const place = arena_new(draft->arena, Place, 1);
  *place = draft_add(draft, strlen(string) + 1);
  memcpy(draft_at(draft, *place), string, strlen(string) + 1);
  *map_slot(draft->arena, &draft->strings, text_of(string)) = place;
  return *place;
}

void draft_link(const Draft *draft, size_t from, size_t to) {
  *(Link *)draft_at(draft, (Place)from) = to ? (Link)((ptrdiff_t)to - (ptrdiff_t)from) : 0;
}

static int compare_entries(const void *left, const void *right) {
  const Entry *const a = left;
  const Entry *const b = right;
  return a->key != b->key ? three_way(a->key, b->key) : three_way(a->node, b->node);
}

static Place add_list(Draft *draft, Place nodes, Entries *entries) {
  array_sort(entries, compare_entries);
  const Place list = draft_add(draft, entries->count * sizeof(Link));
  for (size_t i = 0; i < entries->count; i++) {
    draft_link(draft, list + i * sizeof(Link), nodes + entries->items[i].node * sizeof(Node));
  }
  return list;
}

// Neighbours are nearly always in one file, so the search starts where the last one ended.
static size_t file_number(const Draft *draft, FileId id, size_t *latest) {
  for (size_t step = 0; id && step < draft->files.count; step++) {
    if (draft->files.items[*latest] == id) {
      return *latest;
    }
    *latest = (*latest + 1) % draft->files.count;
  }
  return draft->files.count;
}

static void add_files(Draft *draft, Place nodes) {
  const size_t count = draft->files.count;
  Entries *const entries = arena_new(draft->arena, Entries, count + 1);
  uint32_t *const spelled = arena_new(draft->arena, uint32_t, count + 1);
  size_t latest = 0;
  for (uint32_t i = 0; i < draft->nodes.count; i++) {
    const Node *const node = &draft->nodes.items[i];
    const size_t own = file_number(draft, node->file, &latest);
    array_push(draft->arena, &entries[own], (Entry){node->at, i});
    spelled[own]++;
    if (node->range_file != node->file) {
      Entries *const other = &entries[file_number(draft, node->range_file, &latest)];
      array_push(draft->arena, other, (Entry){UINT64_MAX, i});
    }
  }
  const Place files = draft_add(draft, count * sizeof(TreeFile));
  for (size_t i = 0; i < count; i++) {
    const Place list = add_list(draft, nodes, &entries[i]);
    const Place file = (Place)(files + i * sizeof(TreeFile));
    *(TreeFile *)draft_at(draft, file) = (TreeFile){.id = draft->files.items[i],
                                                    .spelled_count = spelled[i],
                                                    .count = (uint32_t)entries[i].count};
    draft_link(draft, file + offsetof(TreeFile, nodes), list);
  }
  draft_link(draft, offsetof(Tree, files), files);
  ((Tree *)draft_at(draft, 0))->file_count = (uint32_t)count;
}

static void add_functions(Draft *draft, Place nodes) {
  Entries entries = {0};
  for (uint32_t i = 0; i < draft->nodes.count; i++) {
    const Node *const node = (const Node *)draft_at(draft, nodes) + i;
    const Entity *const entity = node_entity(node);
    if (!node->in_instance &&
        (node->kind == NODE_FUNCTION || (node->kind == NODE_RECORD && entity->is_template))) {
      array_push(draft->arena, &entries, (Entry){entity->path, i});
    }
  }
  const Place list = add_list(draft, nodes, &entries);
  draft_link(draft, offsetof(Tree, functions), list);
  ((Tree *)draft_at(draft, 0))->function_count = (uint32_t)entries.count;
}

Text draft_finish(Draft *draft) {
  const size_t count = draft->nodes.count;
  buffer_reserve(&draft->block, count * (sizeof(Node) + 2 * sizeof(Link)));
  const Place nodes = draft_add(draft, count * sizeof(Node));
  for (size_t i = 0; i < count; i++) {
    const Node *const node = &draft->nodes.items[i];
    const Place place = (Place)(nodes + i * sizeof(Node));
    *(Node *)draft_at(draft, place) = *node;
    draft_link(draft, place + offsetof(Node, type), (Place)node->type);
    draft_link(draft, place + offsetof(Node, entity), (Place)node->entity);
    if (node->entity && node->kind >= NODE_FUNCTION && node->kind <= NODE_DECLARATION) {
      draft_link(draft, (Place)node->entity + offsetof(Entity, node), place);
    }
  }
  draft_link(draft, offsetof(Tree, errors), nodes + (count - draft->error_count) * sizeof(Node));
  ((Tree *)draft_at(draft, 0))->error_count = (uint32_t)draft->error_count;
  ((Tree *)draft_at(draft, 0))->node_count = (uint32_t)count;
  add_files(draft, nodes);
  add_functions(draft, nodes);
  return (Text){draft->block.data, draft->block.length};
}
