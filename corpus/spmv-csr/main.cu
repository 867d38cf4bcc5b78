// A sparse matrix-vector product with eight lanes a row, each group under its own mask.
#include <cstdio>
#include <vector>

__global__ void spmv(int rows, const int *starts, const int *columns, const int *values, int *y) {
  const int row = threadIdx.x / 8, part = threadIdx.x % 8;
  if (row >= rows) return;
  const unsigned group = 0xffu << (threadIdx.x & 24);
  int sum = 0;
  for (int i = starts[row] + part; i < starts[row + 1]; i += 8) sum += values[i] * (columns[i] + 1);
  for (int offset = 4; offset; offset /= 2) sum += __shfl_down_sync(group, sum, offset, 8);
  if (part == 0) y[row] = sum;
}

static int *upload(const std::vector<int> &host) {
  int *device;
  cudaMalloc(&device, host.size() * sizeof(int));
  cudaMemcpy(device, host.data(), host.size() * sizeof(int), cudaMemcpyHostToDevice);
  return device;
}

int main() {
  const int rows = 13;
  std::vector<int> starts{0}, columns, values, y(rows);
  for (int r = 0; r < rows; r++) {
    for (int c = r; c < 60; c += r + 1) {
      columns.push_back(c);
      values.push_back((r + c) % 7 - 2);
    }
    starts.push_back(columns.size());
  }
  int *dY = upload(y);
  spmv<<<1, 128>>>(rows, upload(starts), upload(columns), upload(values), dY);
  cudaMemcpy(y.data(), dY, rows * sizeof(int), cudaMemcpyDeviceToHost);
  for (int r = 0; r < rows; r++) printf("%d%c", y[r], r + 1 < rows ? ' ' : '\n');
}
