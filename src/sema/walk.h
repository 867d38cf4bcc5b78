// Walks all of the project's cursors in a parsed unit, and adds a node for each.
#ifndef CU2HIP_SEMA_WALK_H
#define CU2HIP_SEMA_WALK_H

#include "sema/describe.h"

// The index must exclude the declarations of precompiled headers: only then does libclang show the
// instances of templates.
void walk_unit(Describer *describer, CXTranslationUnit parsed);

// Adds a NODE_ERROR or a NODE_NOTE, whose entity has the owner of its place. Call it after the
// walk.
void walk_add_error(Describer *describer, NodeKind kind, CXSourceLocation location,
                    const char *message);

#endif
