#include <hip/hip_runtime.h>
#include <cstdio>
struct Version { int major; int memoryType; };
typedef hipDeviceProp_t Properties;
struct Gpu { Properties info; Version driver; };
#define MAJOR(of) (of).major
template <class T> int minor_of(T of) { return of.minor; }
int read(Properties *list, Gpu gpu) {
  int sum = list[0].major > 6;
  sum += gpu.info.minor > 6;
  sum += MAJOR(*list) + minor_of(gpu.info);
  // These need nothing.
  sum += gpu.driver.major + gpu.driver.memoryType + list->multiProcessorCount;
  return sum + printf("%d.%d", list->major, gpu.info.minor);
}
