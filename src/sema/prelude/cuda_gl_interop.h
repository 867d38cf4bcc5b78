// Sharing with OpenGL. The runtime and the driver API declare the functions, and programs count on
// this header for OpenGL's own types.
#ifndef __CUDA_GL_INTEROP_H__
#define __CUDA_GL_INTEROP_H__

#include "cuda.h"
#include "cuda_runtime_api.h"

#if __has_include(<GL/gl.h>)
#include <GL/gl.h>
#else
typedef unsigned GLenum, GLuint;
#endif

#endif
