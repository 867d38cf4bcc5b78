// A manifest records what cu2hip wrote into an output folder. By it a later run tells its own files
// from those that the user has edited or added. docs/usage.md gives the format.
//
// The manifest is written once, at the end of a run. Until then each write is announced in a
// journal beside it, so that the files of a run that was killed are not taken for the user's.
#ifndef CU2HIP_PORT_MANIFEST_H
#define CU2HIP_PORT_MANIFEST_H

#include "support/map.h"

#include <sys/types.h>

typedef struct {
  const char *folder;
  Map hashes; // path below the folder: uint64_t
  Text text;  // as it was read
  int lock;
  int journal;       // -1 if it could not be opened
  int journal_error; // and why not
} Manifest;

// Each of these three returns NULL, or what is wrong.
// Reads the folder's manifest, with what an interrupted run added. An absent one is empty.
const char *manifest_read(Arena *arena, const char *folder, Manifest *manifest);
// As manifest_read, for a run that will write. It first waits for any other run in that folder.
const char *manifest_open(Arena *arena, const char *folder, Manifest *manifest);
// Ends what manifest_open began without a problem. It writes the manifest if that has changed.
const char *manifest_close(Arena *arena, const Manifest *manifest);

// NULL where the path has no entry.
const uint64_t *manifest_find(const Manifest *manifest, const char *path);
void manifest_set(Arena *arena, Manifest *manifest, const char *path, uint64_t hash);
// Call it before the file is written, from any thread. Returns an errno value.
int manifest_announce(Arena *scratch, const Manifest *manifest, const char *path, uint64_t hash);

// The hash of a file's content, or of a link's target.
uint64_t manifest_hash(Text content, bool is_link);

// What is on the disk at a path.
typedef struct {
  bool is_there;
  bool is_readable; // it is a link or a plain file, and `hash` is its hash
  uint64_t hash;
  mode_t mode;
} Existing;

Existing manifest_look(Arena *scratch, const char *path);

#endif
