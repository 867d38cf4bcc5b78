// Lists the rules that findings name. A rule exists by having its page, src/rules/docs/<rule>.md.
#ifndef CU2HIP_CHANGES_CATALOG_H
#define CU2HIP_CHANGES_CATALOG_H

#include "support/text.h"

// The rule's page in Markdown. It has no data for an unknown rule.
Text catalog_page(Text rule);
// The page's first line. It is empty for an unknown rule.
Text catalog_summary(Text rule);
StringList catalog_names(Arena *arena);
// The known rule whose name is most like this one.
const char *catalog_nearest(Arena *arena, Text rule);

#endif
