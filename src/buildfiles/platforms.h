// Follows the conditionals of a build file, to tell which statements are for Windows or macOS
// alone. A port is built on Linux, so what those statements set says nothing about it.
#ifndef CU2HIP_BUILDFILES_PLATFORMS_H
#define CU2HIP_BUILDFILES_PLATFORMS_H

#include "support/text.h"

typedef enum { PLATFORM_NONE, PLATFORM_LINUX, PLATFORM_OTHER } Platform;

typedef struct {
  bool is_foreign;      // this branch, or one around it
  bool rest_is_foreign; // an earlier branch is Linux's
} PlatformBranch;

typedef ARRAY(PlatformBranch) Platforms;

// The platform that a test names. PLATFORM_NONE if it names both kinds.
Platform platforms_named_in(Text test);
// Enters the first branch of a conditional, or its next one. An `else` tests PLATFORM_NONE.
void platforms_branch(Arena *arena, Platforms *platforms, bool is_first, Platform tested,
                      bool is_negated);
void platforms_close(Platforms *platforms);
bool platforms_is_foreign(const Platforms *platforms);

#endif
