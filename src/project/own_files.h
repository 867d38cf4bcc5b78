// These are the names of what cu2hip keeps for itself in a user's tree. None of it is ever input.
#ifndef CU2HIP_PROJECT_OWN_FILES_H
#define CU2HIP_PROJECT_OWN_FILES_H

#include "support/file.h"

// At the top of an output folder: see port/manifest.h.
#define MANIFEST_NAME ".cu2hip-manifest"
#define JOURNAL_NAME ".cu2hip-journal"
// At the top of a tree that is rewritten in place: see port/in_place.c and port/pending.h.
#define BACKUP_FOLDER ".cu2hip-backup"
#define PENDING_FOLDER ".cu2hip-pending"
#define PENDING_PLAN PENDING_FOLDER "/plan"

static inline bool is_own_file_name(Text name) {
  return text_among(name, MANIFEST_NAME " " JOURNAL_NAME " " BACKUP_FOLDER " " PENDING_FOLDER) ||
         text_starts_with(name, DRAFT_PREFIX);
}

#endif
