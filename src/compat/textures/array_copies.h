// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Copies to and from the arrays of arrays.h. One that is plain memory is copied as plain memory.
#ifndef CU2HIP_COMPAT_ARRAY_COPIES_H
#define CU2HIP_COMPAT_ARRAY_COPIES_H

#include "arrays.h"
#include "host_memory.h"

#if CU2HIP_AMD

// Both x and the width count bytes.
static inline int cu2hip_holds(const cu2hip_array *array, size_t x, size_t y, size_t z,
                               hipExtent box) {
  return x + box.width <= array->pitch &&
         y + box.height <= cu2hip_at_least_one(array->size.height) &&
         z + box.depth <= cu2hip_at_least_one(array->size.depth);
}

static inline char *cu2hip_texel_at(const cu2hip_array *array, size_t x, size_t y) {
  return array->texels + y * array->pitch + x;
}

static inline hipError_t cu2hipMemcpy2DToArray(hipArray_t to, size_t x, size_t y, const void *from,
                                               size_t pitch, size_t width, size_t height,
                                               hipMemcpyKind kind) {
  const cu2hip_array *const own = cu2hip_array_of(to);
  return !own ? hipMemcpy2DToArray(to, x, y, from, pitch, width, height, kind)
         : cu2hip_holds(own, x, y, 0, make_hipExtent(width, height, 1))
             ? hipMemcpy2D(cu2hip_texel_at(own, x, y), own->pitch, from, pitch, width, height, kind)
             : cu2hip_invalid_value();
}

static inline hipError_t cu2hipMemcpy2DToArrayAsync(hipArray_t to, size_t x, size_t y,
                                                    const void *from, size_t pitch, size_t width,
                                                    size_t height, hipMemcpyKind kind,
                                                    hipStream_t stream CU2HIP_DEFAULT(0)) {
  const cu2hip_array *const own = cu2hip_array_of(to);
  return !own ? cu2hipMemcpyRowsToArrayAsync(to, x, y, from, pitch, width, height, kind, stream)
         : cu2hip_holds(own, x, y, 0, make_hipExtent(width, height, 1))
             ? cu2hipMemcpyRowsAsync(cu2hip_texel_at(own, x, y), own->pitch, from, pitch, width,
                                     height, kind, stream)
             : cu2hip_invalid_value();
}

static inline hipError_t cu2hipMemcpy2DFromArray(void *to, size_t pitch, hipArray_const_t from,
                                                 size_t x, size_t y, size_t width, size_t height,
                                                 hipMemcpyKind kind) {
  const cu2hip_array *const own = cu2hip_array_of(from);
  return !own ? hipMemcpy2DFromArray(to, pitch, from, x, y, width, height, kind)
         : cu2hip_holds(own, x, y, 0, make_hipExtent(width, height, 1))
             ? hipMemcpy2D(to, pitch, cu2hip_texel_at(own, x, y), own->pitch, width, height, kind)
             : cu2hip_invalid_value();
}

static inline hipError_t cu2hipMemcpy2DFromArrayAsync(void *to, size_t pitch, hipArray_const_t from,
                                                      size_t x, size_t y, size_t width,
                                                      size_t height, hipMemcpyKind kind,
                                                      hipStream_t stream CU2HIP_DEFAULT(0)) {
  const cu2hip_array *const own = cu2hip_array_of(from);
  return !own ? hipMemcpy2DFromArrayAsync(to, pitch, from, x, y, width, height, kind, stream)
         : cu2hip_holds(own, x, y, 0, make_hipExtent(width, height, 1))
             ? cu2hipMemcpyRowsAsync(to, pitch, cu2hip_texel_at(own, x, y), own->pitch, width,
                                     height, kind, stream)
             : cu2hip_invalid_value();
}

// Turns one side of a copy from an array in plain memory into a pointer. Where an array takes part,
// CUDA counts the x of both sides in its texels.
static inline int cu2hip_unwrap_side(hipArray_t *array, hipPitchedPtr *memory, hipPos *start,
                                     hipExtent box, size_t unit) {
  const cu2hip_array *const own = cu2hip_array_of(*array);
  start->x *= *array && !own ? 1 : unit;
  if (!own) {
    return 1;
  }
  *array = NULL;
  *memory = make_hipPitchedPtr(own->texels, own->pitch, own->pitch,
                               cu2hip_at_least_one(own->size.height));
  return cu2hip_holds(own, start->x, start->y, start->z,
                      make_hipExtent(box.width * unit, box.height, box.depth));
}

// The copy as HIP can make it, in `plain`. Null, which HIP refuses, if it leaves an array.
static inline hipMemcpy3DParms *cu2hip_unwrap_copy(const hipMemcpy3DParms *copy,
                                                   hipMemcpy3DParms *plain) {
  hipChannelFormatDesc format = {8, 0, 0, 0, hipChannelFormatKindNone};
  if (!copy || ((copy->srcArray || copy->dstArray) &&
                cu2hipGetChannelDesc(&format, copy->srcArray ? copy->srcArray : copy->dstArray) !=
                    hipSuccess)) {
    return NULL;
  }
  const size_t unit = cu2hip_texel_bytes(&format);
  *plain = *copy;
  if (!cu2hip_unwrap_side(&plain->srcArray, &plain->srcPtr, &plain->srcPos, copy->extent, unit) ||
      !cu2hip_unwrap_side(&plain->dstArray, &plain->dstPtr, &plain->dstPos, copy->extent, unit)) {
    return NULL;
  }
  plain->extent.width *= plain->srcArray || plain->dstArray ? 1 : unit;
  return plain;
}

static inline hipError_t cu2hipMemcpyArrayBox(const hipMemcpy3DParms *copy) {
  hipMemcpy3DParms plain;
  return cu2hip_unwrap_copy(copy, &plain) ? hipMemcpy3D(&plain) : cu2hip_invalid_value();
}

static inline hipError_t cu2hipMemcpyArrayBoxAsync(const hipMemcpy3DParms *copy,
                                                   hipStream_t stream CU2HIP_DEFAULT(0)) {
  hipMemcpy3DParms plain;
  return cu2hip_unwrap_copy(copy, &plain) ? cu2hipMemcpyBoxAsync(&plain, stream)
                                          : cu2hip_invalid_value();
}

static inline hipError_t cu2hipGraphAddArrayCopyNode(hipGraphNode_t *node, hipGraph_t graph,
                                                     const hipGraphNode_t *earlier,
                                                     size_t earlier_count,
                                                     const hipMemcpy3DParms *copy) {
  hipMemcpy3DParms plain;
  return hipGraphAddMemcpyNode(node, graph, earlier, earlier_count,
                               cu2hip_unwrap_copy(copy, &plain));
}

static inline hipError_t cu2hipGraphArrayCopyNodeSetParams(hipGraphNode_t node,
                                                           const hipMemcpy3DParms *copy) {
  hipMemcpy3DParms plain;
  return hipGraphMemcpyNodeSetParams(node, cu2hip_unwrap_copy(copy, &plain));
}

static inline hipError_t cu2hipGraphExecArrayCopyNodeSetParams(hipGraphExec_t graph,
                                                               hipGraphNode_t node,
                                                               const hipMemcpy3DParms *copy) {
  hipMemcpy3DParms plain;
  return hipGraphExecMemcpyNodeSetParams(graph, node, cu2hip_unwrap_copy(copy, &plain));
}

static inline hipError_t
cu2hipMemcpy2DArrayToArray(hipArray_t to, size_t to_x, size_t to_y, hipArray_const_t from, size_t x,
                           size_t y, size_t width, size_t height,
                           hipMemcpyKind kind CU2HIP_DEFAULT(hipMemcpyDeviceToDevice)) {
  hipChannelFormatDesc format;
  const cu2hip_array *const source = cu2hip_array_of(from);
  if (source) {
    return cu2hip_holds(source, x, y, 0, make_hipExtent(width, height, 1))
               ? cu2hipMemcpy2DToArray(to, to_x, to_y, cu2hip_texel_at(source, x, y), source->pitch,
                                       width, height, kind)
               : cu2hip_invalid_value();
  }
  const hipError_t error = cu2hipGetChannelDesc(&format, from);
  if (error != hipSuccess) {
    return error;
  }
  const size_t unit = cu2hip_at_least_one(cu2hip_texel_bytes(&format));
  hipMemcpy3DParms copy;
  memset(&copy, 0, sizeof copy);
  copy.srcArray = (hipArray_t)from;
  copy.srcPos = make_hipPos(x / unit, y, 0);
  copy.dstArray = to;
  copy.dstPos = make_hipPos(to_x / unit, to_y, 0);
  copy.extent = make_hipExtent(width / unit, height, 1);
  copy.kind = kind;
  return cu2hipMemcpyArrayBox(&copy);
}

// A run of bytes goes on in the array's next row. `stream` is null for a copy that is waited for.
static inline hipError_t cu2hip_copy_run(hipArray_const_t array, size_t x, size_t y, void *memory,
                                         size_t bytes, int goes_in, hipMemcpyKind kind,
                                         const hipStream_t *stream) {
  hipChannelFormatDesc format;
  hipExtent size;
  hipError_t error = cu2hipArrayGetInfo(&format, &size, NULL, array);
  if (error != hipSuccess) {
    return error;
  }
  const size_t row = size.width * cu2hip_texel_bytes(&format);
  if (x >= row || y * row + x + bytes > row * cu2hip_at_least_one(size.height)) {
    return cu2hip_invalid_value();
  }
  for (char *at = (char *)memory; bytes > 0 && error == hipSuccess; x = 0) {
    const size_t width = bytes < row - x ? bytes : row - x, rows = width == row ? bytes / row : 1;
    if (goes_in) {
      error = stream ? cu2hipMemcpy2DToArrayAsync((hipArray_t)array, x, y, at, width, width, rows,
                                                  kind, *stream)
                     : cu2hipMemcpy2DToArray((hipArray_t)array, x, y, at, width, width, rows, kind);
    } else {
      error = stream
                  ? cu2hipMemcpy2DFromArrayAsync(at, width, array, x, y, width, rows, kind, *stream)
                  : cu2hipMemcpy2DFromArray(at, width, array, x, y, width, rows, kind);
    }
    at += width * rows;
    bytes -= width * rows;
    y += rows;
  }
  return error;
}

static inline hipError_t cu2hipMemcpyToArray(hipArray_t to, size_t x, size_t y, const void *from,
                                             size_t bytes, hipMemcpyKind kind) {
  return cu2hip_copy_run(to, x, y, (void *)from, bytes, 1, kind, NULL);
}

static inline hipError_t cu2hipMemcpyToArrayAsync(hipArray_t to, size_t x, size_t y,
                                                  const void *from, size_t bytes,
                                                  hipMemcpyKind kind,
                                                  hipStream_t stream CU2HIP_DEFAULT(0)) {
  return cu2hip_copy_run(to, x, y, (void *)from, bytes, 1, kind, &stream);
}

static inline hipError_t cu2hipMemcpyFromArray(void *to, hipArray_const_t from, size_t x, size_t y,
                                               size_t bytes, hipMemcpyKind kind) {
  return cu2hip_copy_run(from, x, y, to, bytes, 0, kind, NULL);
}

static inline hipError_t cu2hipMemcpyFromArrayAsync(void *to, hipArray_const_t from, size_t x,
                                                    size_t y, size_t bytes, hipMemcpyKind kind,
                                                    hipStream_t stream CU2HIP_DEFAULT(0)) {
  return cu2hip_copy_run(from, x, y, to, bytes, 0, kind, &stream);
}

// The rows of the two arrays may differ, so the run goes through a buffer.
static inline hipError_t
cu2hipMemcpyArrayToArray(hipArray_t to, size_t to_x, size_t to_y, hipArray_const_t from, size_t x,
                         size_t y, size_t bytes,
                         hipMemcpyKind kind CU2HIP_DEFAULT(hipMemcpyDeviceToDevice)) {
  void *buffer = NULL;
  hipError_t error = hipMalloc(&buffer, bytes);
  error = error != hipSuccess ? error : cu2hipMemcpyFromArray(buffer, from, x, y, bytes, kind);
  error = error != hipSuccess ? error : cu2hipMemcpyToArray(to, to_x, to_y, buffer, bytes, kind);
  (void)hipFree(buffer);
  return error;
}

#elif CU2HIP_NVIDIA
#define cu2hipMemcpy2DToArray(...) hipCUDAErrorTohipError(cudaMemcpy2DToArray(__VA_ARGS__))
#define cu2hipMemcpy2DToArrayAsync(...)                                                            \
  hipCUDAErrorTohipError(cudaMemcpy2DToArrayAsync(__VA_ARGS__))
#define cu2hipMemcpy2DFromArray(...) hipCUDAErrorTohipError(cudaMemcpy2DFromArray(__VA_ARGS__))
#define cu2hipMemcpy2DFromArrayAsync(...)                                                          \
  hipCUDAErrorTohipError(cudaMemcpy2DFromArrayAsync(__VA_ARGS__))
#define cu2hipMemcpy2DArrayToArray(...)                                                            \
  hipCUDAErrorTohipError(cudaMemcpy2DArrayToArray(__VA_ARGS__))
#define cu2hipMemcpyArrayBox(...) hipCUDAErrorTohipError(cudaMemcpy3D(__VA_ARGS__))
#define cu2hipMemcpyArrayBoxAsync(...) hipCUDAErrorTohipError(cudaMemcpy3DAsync(__VA_ARGS__))
#define cu2hipGraphAddArrayCopyNode(...) hipCUDAErrorTohipError(cudaGraphAddMemcpyNode(__VA_ARGS__))
#define cu2hipGraphArrayCopyNodeSetParams(...)                                                     \
  hipCUDAErrorTohipError(cudaGraphMemcpyNodeSetParams(__VA_ARGS__))
#define cu2hipGraphExecArrayCopyNodeSetParams(...)                                                 \
  hipCUDAErrorTohipError(cudaGraphExecMemcpyNodeSetParams(__VA_ARGS__))
#define cu2hipMemcpyToArray(...) hipCUDAErrorTohipError(cudaMemcpyToArray(__VA_ARGS__))
#define cu2hipMemcpyToArrayAsync(...) hipCUDAErrorTohipError(cudaMemcpyToArrayAsync(__VA_ARGS__))
#define cu2hipMemcpyFromArray(...) hipCUDAErrorTohipError(cudaMemcpyFromArray(__VA_ARGS__))
#define cu2hipMemcpyFromArrayAsync(...)                                                            \
  hipCUDAErrorTohipError(cudaMemcpyFromArrayAsync(__VA_ARGS__))
#define cu2hipMemcpyArrayToArray(...) hipCUDAErrorTohipError(cudaMemcpyArrayToArray(__VA_ARGS__))
#endif

#endif
