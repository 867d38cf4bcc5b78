#include <hip/hip_runtime.h>

hipGraphicsResource *resource;
hipExternalMemoryBufferDesc buffer;
// This is a tag in HIP too.
struct hipChannelFormatDesc format;
