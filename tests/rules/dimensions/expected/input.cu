#include <hip/hip_runtime.h>
#include "cu2hip_compat/dimensions.h"
typedef uint3 Extent;
struct Shape { uint3 blocks; dim3 size() const; };
__global__ void kernel() {}
unsigned volume(const dim3 &size);
unsigned kind(dim3);
unsigned kind(uint3);
#define LAUNCH(grid) kernel<<<grid, 1>>>()
#define LAUNCH_SHAPE(shape) kernel<<<shape.blocks, 1>>>()
#define LAUNCH_ALL kernel<<<cu2hip_to_dim3(grid), 1>>>()
template <class T> unsigned agree(T size) { return volume(cu2hip_to_dim3(size)); }
template <class T> unsigned differ(T size) { return volume(size); }

dim3 convert(Extent grid, Shape shape, dim3 size) {
  kernel<<<cu2hip_to_dim3(grid), cu2hip_to_dim3(shape.blocks)>>>();
  LAUNCH(cu2hip_to_dim3(grid));
  LAUNCH(size);
  LAUNCH_SHAPE(shape);
  LAUNCH_ALL;
  dim3 copied = cu2hip_to_dim3(grid);
  copied = cu2hip_to_dim3(make_uint3(1, 2, 3));
  dim3 all[] = {cu2hip_to_dim3(grid), size};
  uint3 back = cu2hip_to_uint3(shape.size());
  back = cu2hip_to_uint3(size);
#ifdef EXTRA
  volume(cu2hip_to_dim3(make_uint3(4, 5, 6)));
#endif
  agree(grid), differ(grid), differ(size);
  return cu2hip_to_dim3(back);
}

// These stay.
unsigned kept(uint3 grid, dim3 size) {
  uint3 same = grid;
  return kind(same) + kind(size) + volume(size) + volume(grid.x) + volume(dim3(grid.x, grid.y));
}
