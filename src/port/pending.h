// A rewrite in place changes many files, and a tree with only some of them changed cannot be
// translated again: an #include may name a file that has been renamed. So the new contents are
// first put aside in the folder .cu2hip-pending, with a plan that says where each goes. Only then
// does the tree change. If the run is interrupted, the next one finds the plan and finishes it.
#ifndef CU2HIP_PORT_PENDING_H
#define CU2HIP_PORT_PENDING_H

#include "support/text.h"

// The values are the letters that stand for them in the plan.
typedef enum {
  PENDING_ADDED = 'a', // a file of cu2hip's own, which later steps may include
  PENDING_FILE = 'f',
  PENDING_LINK = 'l',
} PendingKind;

typedef struct {
  PendingKind kind;
  const char *from; // below the root; "" where no file is replaced
  const char *to;
  uint64_t hash; // of `from`, when it was read
  int error;     // after pending_finish: an errno value for destination_explain
} PendingStep;

typedef struct {
  Arena *arena;
  const char *root; // absolute
  ARRAY(PendingStep) steps;
} Pending;

// The caller holds the lock on the root. These two return an errno value.
// Puts the content aside; that of a link is its target.
int pending_add(Pending *pending, PendingStep step, Text content);
// Writes the plan. From then on the rewrite will be finished, by this run or a later one.
int pending_seal(const Pending *pending);

// Reads the plan of an interrupted run; with none there are no steps. Returns NULL, or what is
// wrong.
const char *pending_read(Pending *pending);

// Takes the steps, and removes the plan. If the disk is full it stops, keeps the plan and returns
// false.
bool pending_finish(Pending *pending);
// Removes the plan and what was put aside.
void pending_discard(const Pending *pending);

#endif
