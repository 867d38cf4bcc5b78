// What nvcc gives every unit unasked: the marks, the vector types, the runtime API, device code's
// functions and some standard headers. It serves .cpp files too, so it does not test __CUDACC__.
#ifndef __CUDA_RUNTIME_H__
#define __CUDA_RUNTIME_H__
#define __CHANNEL_DESCRIPTOR_H__

#include "cuda_runtime_api.h"

#ifdef __CUDA__
#include "device_library.h"

#include "device_intrinsics.h"
#include "device_math.h"
#include "device_textures.h"
#endif

#include "runtime_overloads.h"

#endif
