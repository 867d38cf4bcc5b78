#include <hip/hip_runtime.h>
#include "cu2hip_compat/cub_device.h"
#include "cu2hip_compat/cub_keys.h"
#include <hipcub/hipcub.hpp>
#include "cu2hip_compat/libcu_utility.h"

struct Cell { int row, column; };
struct ByRow {
  __host__ __device__ cuda::std::tuple<int &> operator()(Cell &c) const { return {c.row}; }
};
struct Less {
  __device__ bool operator()(Cell a, Cell b) const { return a.row < b.row; }
};

#define SCAN(scratch, bytes, ...) hipcub::DeviceScan::InclusiveSum(cu2hip_cub::aligned(scratch), cu2hip_cub::padded(bytes), __VA_ARGS__)

void run(char *arena, int *values, Cell *cells) {
  size_t bytes;
  hipcub::DeviceScan::ExclusiveSum(nullptr, cu2hip_cub::padded(bytes), values, values, 8);
  hipcub::DeviceScan::ExclusiveSum(cu2hip_cub::aligned(arena + 4), cu2hip_cub::padded(bytes), values, values, 8);
  hipcub::DeviceRadixSort::SortKeys(cu2hip_cub::aligned(arena), cu2hip_cub::padded(bytes), cells, cells + 8, 8, cu2hip_cub::decomposer(ByRow{}));
  hipcub::DeviceMergeSort::SortKeys(cu2hip_cub::aligned(arena), cu2hip_cub::padded(bytes), cells, 8, Less{});
  cu2hip_cub::DeviceSegmentedReduce::Sum(cu2hip_cub::aligned(arena), cu2hip_cub::padded(bytes), values, values, 1, values, values + 1);
}

__global__ void in_block(Cell *cells) {
  __shared__ hipcub::BlockRadixSort<Cell, 64, 1>::TempStorage storage;
  Cell mine[1] = {cells[threadIdx.x]};
  hipcub::BlockRadixSort<Cell, 64, 1>(storage).Sort(mine, cu2hip_cub::decomposer(ByRow()));
}

// The project's own class of that name stays.
namespace own {
struct DeviceScan { static void Sum(void *, size_t, int) {} };
void run() { DeviceScan::Sum(nullptr, 0, 1); }
} // namespace own
