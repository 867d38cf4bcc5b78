// verify always builds a fresh translation. With -o the last one is still in the way, and the user
// may have edited it to try a fix.
#ifndef CU2HIP_VERIFY_HAND_WORK_H
#define CU2HIP_VERIFY_HAND_WORK_H

#include "support/text.h"

// Removes the folder if all that it holds is as cu2hip wrote it. Otherwise it moves the folder to
// FOLDER.edited-N, and says so. Returns NULL, or what went wrong.
const char *hand_work_clear_folder(Arena *arena, const char *folder);

#endif
