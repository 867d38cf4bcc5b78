#include "cu2hip_compat/spaces.h"
typedef float Real;
CU2HIP_HOST CU2HIP_DEVICE float scale(float x);
float scale(double x);
namespace other { float scale(float x); }
