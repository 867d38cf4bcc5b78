// Reads the command lines of hipify-perl and hipify-clang as those tools read them.
#ifndef CU2HIP_CLI_HIPIFY_FLAGS_H
#define CU2HIP_CLI_HIPIFY_FLAGS_H

#include "cli/command.h"
#include "hipify/flavour.h"

typedef struct {
  Flavour flavour;
  const char *output;
  const char *output_folder;
  const char *statistics_file;
  bool in_place;
  bool no_backup;
  bool no_output;
  bool examine;
  bool print_statistics;
  bool write_statistics;
  bool quiet_warnings;
  bool keep_launches;
  bool macro_launches;
  bool help;
  bool version;
  StringList whitelist;
  StringList excluded_folders;
  StringList excluded_files;
} HipifyFlags;

// argv[0] is the name that the command was called by. Unknown flags get a warning, as in
// hipify-perl. Returns NULL, or what is wrong.
const char *hipify_flags_parse(Arena *arena, int argc, char **argv, HipifyFlags *flags,
                               Arguments *arguments);

void hipify_flags_add_help(Buffer *out);

#endif
