// Marks phases for a profiler: scoped and coloured NVTX ranges, a mark, and the profiler API.
#include <cuda_profiler_api.h>
#include <nvtx3/nvToolsExt.h>
#include <cstdio>

struct Phase {
  Phase(const char *name, unsigned colour) {
    nvtxEventAttributes_t event = {};
    event.version = NVTX_VERSION;
    event.size = NVTX_EVENT_ATTRIB_STRUCT_SIZE;
    event.colorType = NVTX_COLOR_ARGB;
    event.color = colour;
    event.messageType = NVTX_MESSAGE_TYPE_ASCII;
    event.message.ascii = name;
    nvtxRangePushEx(&event);
  }

  ~Phase() { nvtxRangePop(); }
};

__global__ void accumulate(int *total, int weight) { atomicAdd(total, weight * threadIdx.x); }

int main() {
  int total, *device;
  cudaMalloc(&device, sizeof total);
  cudaMemset(device, 0, sizeof total);
  cudaProfilerStart();
  const nvtxRangeId_t whole = nvtxRangeStartA("all steps");
  for (int step = 1; step <= 3; step++) {
    Phase phase("step", 0xff00c000);
    accumulate<<<1, 40>>>(device, step);
  }
  nvtxMarkA("launched");
  cudaMemcpy(&total, device, sizeof total, cudaMemcpyDeviceToHost);
  nvtxRangeEnd(whole);
  cudaProfilerStop();
  printf("total %d\n", total);
}
