// The driver API alone: a primary context, fills, copies at an offset, a stream and an event.
#include <cuda.h>
#include <cstdio>
#include <cstdlib>
#define DRIVER(call)                                                                               \
  do {                                                                                             \
    CUresult result = (call);                                                                      \
    if (result != CUDA_SUCCESS) {                                                                  \
      const char *text;                                                                            \
      cuGetErrorString(result, &text);                                                             \
      fprintf(stderr, "%s: %s\n", #call, text);                                                    \
      exit(1);                                                                                     \
    }                                                                                              \
  } while (0)

int main() {
  CUdevice device;
  CUcontext context;
  CUstream stream;
  CUevent done;
  CUdeviceptr buffer;
  DRIVER(cuInit(0));
  DRIVER(cuDeviceGet(&device, 0));
  DRIVER(cuDevicePrimaryCtxRetain(&context, device));
  DRIVER(cuCtxSetCurrent(context));
  DRIVER(cuStreamCreate(&stream, CU_STREAM_DEFAULT));
  DRIVER(cuEventCreate(&done, CU_EVENT_DISABLE_TIMING));
  unsigned words[8] = {11, 22};
  DRIVER(cuMemAlloc(&buffer, sizeof words));
  DRIVER(cuMemsetD32(buffer, 7, 8));
  DRIVER(cuMemcpyHtoD(buffer + sizeof(unsigned), words, 2 * sizeof(unsigned)));
  DRIVER(cuMemcpyDtoDAsync(buffer + 4 * sizeof(unsigned), buffer, 3 * sizeof(unsigned), stream));
  DRIVER(cuEventRecord(done, stream));
  DRIVER(cuEventSynchronize(done));
  DRIVER(cuMemcpyDtoH(words, buffer, sizeof words));
  for (int i = 0; i < 8; i++) printf("%u%c", words[i], i < 7 ? ' ' : '\n');
  DRIVER(cuMemFree(buffer));
  DRIVER(cuDevicePrimaryCtxRelease(device));
}
