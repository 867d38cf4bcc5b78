#include <cub/cub.cuh>
#include <cuda/std/tuple>

struct Cell { int row, column; };
struct ByRow {
  __host__ __device__ cuda::std::tuple<int &> operator()(Cell &c) const { return {c.row}; }
};
struct Less {
  __device__ bool operator()(Cell a, Cell b) const { return a.row < b.row; }
};

#define SCAN(scratch, bytes, ...) cub::DeviceScan::InclusiveSum(scratch, bytes, __VA_ARGS__)

void run(char *arena, int *values, Cell *cells) {
  size_t bytes;
  cub::DeviceScan::ExclusiveSum(nullptr, bytes, values, values, 8);
  cub::DeviceScan::ExclusiveSum(arena + 4, bytes, values, values, 8);
  cub::DeviceRadixSort::SortKeys(arena, bytes, cells, cells + 8, 8, ByRow{});
  cub::DeviceMergeSort::SortKeys(arena, bytes, cells, 8, Less{});
  cub::DeviceSegmentedReduce::Sum(arena, bytes, values, values, 1, values, values + 1);
}

__global__ void in_block(Cell *cells) {
  __shared__ cub::BlockRadixSort<Cell, 64, 1>::TempStorage storage;
  Cell mine[1] = {cells[threadIdx.x]};
  cub::BlockRadixSort<Cell, 64, 1>(storage).Sort(mine, ByRow());
}

// The project's own class of that name stays.
namespace own {
struct DeviceScan { static void Sum(void *, size_t, int) {} };
void run() { DeviceScan::Sum(nullptr, 0, 1); }
} // namespace own
