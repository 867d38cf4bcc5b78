// Fills an OpenGL vertex buffer from a kernel. It needs a window, so it is only compiled.
#include <GL/gl.h>
#include <cuda_gl_interop.h>
#include <cuda_runtime.h>

__global__ void wave(float4 *vertices, size_t count, float time) {
  const size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) vertices[i] = make_float4(float(i) / count, __sinf(0.1f * i + time), 0, 1);
}

void animate(GLuint buffer, float time) {
  cudaGraphicsResource_t resource;
  float4 *vertices;
  size_t bytes;
  cudaGraphicsGLRegisterBuffer(&resource, buffer, cudaGraphicsRegisterFlagsWriteDiscard);
  cudaGraphicsMapResources(1, &resource);
  cudaGraphicsResourceGetMappedPointer((void **)&vertices, &bytes, resource);
  const size_t count = bytes / sizeof *vertices;
  wave<<<(count + 127) / 128, 128>>>(vertices, count, time);
  cudaGraphicsUnmapResources(1, &resource);
  cudaGraphicsUnregisterResource(resource);
}
