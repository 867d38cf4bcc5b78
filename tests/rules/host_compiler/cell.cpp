#include "cell.h"
#ifdef __CUDACC__
struct __align__(8) ForKernels {};
#endif
