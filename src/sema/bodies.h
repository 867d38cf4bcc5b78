// Spares the later units the function bodies of a header that very many units include. Most of the
// time of a parse goes into those, and they give the same facts again and again.
#ifndef CU2HIP_SEMA_BODIES_H
#define CU2HIP_SEMA_BODIES_H

#include "sema/tree.h"

// By the offsets in its file.
typedef struct {
  uint32_t head;
  uint32_t open;
  uint32_t end;
} Body;

typedef ARRAY(Body) Bodies;

// Those of the host functions that are no templates, and that name no typedef of the project, which
// another unit could define in another way.
Bodies bodies_find(Arena *arena, const TreeFile *file);
// Empties them in the file's text, and keeps every offset.
void bodies_empty(const Bodies *bodies, char *text);

#endif
