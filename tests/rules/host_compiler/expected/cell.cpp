#include "cell.h"
#ifdef __HIPCC__
struct __align__(8) ForKernels {};
#endif
