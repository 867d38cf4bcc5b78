// A Version holds a MAJOR.MINOR release of CUDA or ROCm as one number that orders them: 12.8 is
// 1208.
#ifndef CU2HIP_SUPPORT_VERSION_H
#define CU2HIP_SUPPORT_VERSION_H

#include "support/text.h"

typedef uint16_t Version; // 0: none

#define VERSION(major, minor) ((Version)((major) * 100 + (minor)))
#define VERSION_MAJOR(version) ((unsigned)(version) / 100)
#define VERSION_MINOR(version) ((unsigned)(version) % 100)
// printf("%u.%u", VERSION_ARGS(version))
#define VERSION_ARGS(version) VERSION_MAJOR(version), VERSION_MINOR(version)

// Reads "7", "7.2" or "7.2.4" (the patch level is dropped). 0 for anything else.
Version version_parse(Text text);

#endif
