#include <nv/target>
__global__ void kernel(int *p) {
  NV_IF_ELSE_TARGET(NV_PROVIDES_SM_70, (*p = 1;), (*p = 2;))
  NV_IF_ELSE_TARGET(NV_PROVIDES_SM_90, (*p = 3;), (*p = 4;))
  NV_IF_TARGET(NV_PROVIDES_SM_90, (*p = 5;))
  NV_IF_TARGET(NV_IS_EXACTLY_SM_70, (*p = 6;))
  NV_IF_TARGET(NV_IS_DEVICE, (*p = 7;))
}
