// Walks a parsed unit, and writes what it knows about each name that a rule has asked about.
#ifndef CU2HIP_SEMA_VISITOR_H
#define CU2HIP_SEMA_VISITOR_H

#include "sema/unit.h"

// `files` are the project's files in the unit. unit.h gives the form of the lines.
void visitor_write_facts(Buffer *out, const Unit *unit, CXTranslationUnit parsed,
                         const FileList *files);

#endif
