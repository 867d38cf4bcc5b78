// Checks a tree that keeps CUDA as its source: that the build for AMD has all that the sources now
// need. The checks add findings to a port that was run with keep_cuda.
#ifndef CU2HIP_CHECK_KEPT_H
#define CU2HIP_CHECK_KEPT_H

#include "port/port.h"

// For a tree that --keep-cuda has ported, whose generated folder is in `top`.
void kept_check_folder(Port *port, const char *top);

// For a plain run, whose folders may hold such a tree.
void kept_warn_of_inner_trees(Port *port);

// For a tree that was ported by hand, whose aliases are in this header.
void kept_check_header(Port *port, const char *path);

#endif
