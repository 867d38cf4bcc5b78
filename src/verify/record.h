// A record says what a CUDA program did. cuda-output.txt is its standard output as it was, and
// cuda-record.json says how it ended and where it ran.
#ifndef CU2HIP_VERIFY_RECORD_H
#define CU2HIP_VERIFY_RECORD_H

#include "support/text.h"

#define RECORD_OUTPUT_FILE "cuda-output.txt"
#define RECORD_FILE "cuda-record.json"

typedef struct {
  Text output; // NULL data: nothing was recorded
  int exit_status;
  const char *arguments; // joined; NULL for an output that stands alone
  // Written for people, and not read back.
  const char *gpu;
  const char *driver;
  const char *launcher; // in place of the GPU and the driver
  const char *toolkit;
  const char *architecture;
} Record;

// Each returns NULL, or what is wrong. An output with no cuda-record.json had exit status 0.
const char *record_read(Arena *arena, const char *folder, Record *record);
const char *record_write(Arena *arena, const char *folder, const Record *record);

#endif
