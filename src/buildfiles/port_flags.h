// The flags that make hipcc treat a program as nvcc did. Every build of a port takes them from
// here: the translated build files, `verify`, the "Next:" line, and the installed CMake package,
// for which cmake/Install.cmake reads the first definition.
#ifndef CU2HIP_BUILDFILES_PORT_FLAGS_H
#define CU2HIP_BUILDFILES_PORT_FLAGS_H

// nvcc keeps reads through a cast pointer and paths that end with no `return`, and leaves host code
// unoptimised, where signed integers then wrap. Kernels get no -fwrapv: nvcc optimises them on the
// same assumption as clang, and it would keep `int` indices from being widened. HIP's statuses are
// [[nodiscard]], and CUDA's are not. The flags go last in a command, since a later -Wall would
// bring that warning back.
#define PORT_FLAGS "-fno-strict-aliasing -fno-strict-return -Xarch_host -fwrapv -Wno-unused-value"

// For C++ files that include HIP's headers and stay with the host's compiler. This is the name of
// the warning about [[nodiscard]] in GCC.
#define PORT_HOST_FLAGS "-Wno-unused-result"

#endif
