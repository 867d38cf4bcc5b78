#include <hip/hip_runtime.h>
hipStream_t before;
#endif
const char *comment = "/*";
/* cudaStream_t after;
