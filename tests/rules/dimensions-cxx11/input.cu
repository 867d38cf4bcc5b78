// Before C++17 each of these temporaries is copied once more.
__global__ void kernel() {}
dim3 launch(uint3 grid) {
  kernel<<<grid, 1>>>();
  const dim3 block = grid;
  return grid;
}
