// Writes a port to disk. Files are written whole or not at all, and only when they differ.
// What fails is a finding on its file or an entry in project.errors.
#ifndef CU2HIP_PORT_OUTPUT_H
#define CU2HIP_PORT_OUTPUT_H

#include "port/port.h"

// Mirrors the project into `folder`. Without `force`, a file there that is not as cu2hip left it is
// kept.
void output_write_tree(Port *port, const char *folder, bool force);

// Rewrites the changed files where they are. Returns the folder that keeps the originals which git
// does not have, or NULL if none had to be kept.
const char *output_write_in_place(Port *port);

// Finishes the rewrites in project.unfinished. The port was made of a half-rewritten tree, so the
// caller must make a new one. Returns NULL, or what went wrong.
const char *output_resume_in_place(const Port *port);

#endif
