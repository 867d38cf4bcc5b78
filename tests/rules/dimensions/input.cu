typedef uint3 Extent;
struct Shape { uint3 blocks; dim3 size() const; };
__global__ void kernel() {}
unsigned volume(const dim3 &size);
unsigned kind(dim3);
unsigned kind(uint3);
#define LAUNCH(grid) kernel<<<grid, 1>>>()
#define LAUNCH_SHAPE(shape) kernel<<<shape.blocks, 1>>>()
#define LAUNCH_ALL kernel<<<grid, 1>>>()
template <class T> unsigned agree(T size) { return volume(size); }
template <class T> unsigned differ(T size) { return volume(size); }

dim3 convert(Extent grid, Shape shape, dim3 size) {
  kernel<<<grid, shape.blocks>>>();
  LAUNCH(grid);
  LAUNCH(size);
  LAUNCH_SHAPE(shape);
  LAUNCH_ALL;
  dim3 copied = grid;
  copied = make_uint3(1, 2, 3);
  dim3 all[] = {grid, size};
  uint3 back = shape.size();
  back = size;
#ifdef EXTRA
  volume(make_uint3(4, 5, 6));
#endif
  agree(grid), differ(grid), differ(size);
  return back;
}

// These stay.
unsigned kept(uint3 grid, dim3 size) {
  uint3 same = grid;
  return kind(same) + kind(size) + volume(size) + volume(grid.x) + volume(dim3(grid.x, grid.y));
}
