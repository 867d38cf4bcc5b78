// Compiles a kernel template at run time with NVRTC, and launches it through the driver API.
#include <cuda.h>
#include <nvrtc.h>
#include <cstdio>
#include <vector>
static const char kSource[] = R"(
template <int Power> __global__ void raise(int *out) {
  int value = SCALE;
  for (int i = 0; i < Power; i++) value *= threadIdx.x;
  out[threadIdx.x] = value;
})";

int main() {
  CUdevice device;
  CUcontext context;
  cuInit(0);
  cuDeviceGet(&device, 0);
  cuDevicePrimaryCtxRetain(&context, device);
  cuCtxSetCurrent(context);

  nvrtcProgram program;
  const char *options[] = {"-DSCALE=5", "--std=c++17"}, *name;
  nvrtcCreateProgram(&program, kSource, "raise.cu", 0, nullptr, nullptr);
  nvrtcAddNameExpression(program, "raise<3>");
  const nvrtcResult result = nvrtcCompileProgram(program, 2, options);
  if (result != NVRTC_SUCCESS) {
    fprintf(stderr, "%s\n", nvrtcGetErrorString(result));
    return 1;
  }
  size_t size;
  nvrtcGetPTXSize(program, &size);
  std::vector<char> code(size);
  nvrtcGetPTX(program, code.data());
  nvrtcGetLoweredName(program, "raise<3>", &name);

  CUmodule module;
  CUfunction kernel;
  CUdeviceptr out;
  int values[10];
  cuModuleLoadData(&module, code.data());
  cuModuleGetFunction(&kernel, module, name);
  cuMemAlloc(&out, sizeof values);
  void *arguments[] = {&out};
  cuLaunchKernel(kernel, 1, 1, 1, 10, 1, 1, 0, nullptr, arguments, nullptr);
  cuMemcpyDtoH(values, out, sizeof values);
  printf("%d %d\n", values[2], values[9]);
  cuModuleUnload(module);
  nvrtcDestroyProgram(&program);
}
