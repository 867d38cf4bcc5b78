// Floyd-Warshall all-pairs shortest paths, one launch a pivot, with C++ stream output.
#include <iostream>
#include <vector>

__global__ void relax(int *distance, int n, int pivot) {
  const int from = blockIdx.x, to = threadIdx.x;
  const int through = distance[from * n + pivot] + distance[pivot * n + to];
  if (through < distance[from * n + to]) distance[from * n + to] = through;
}

int main() {
  const int n = 20;
  std::vector<int> distance(n * n, 1 << 20);
  for (int i = 0; i < n; i++) {
    distance[i * n + (i + 1) % n] = 5 + i % 3;
    distance[i * n + i * 4 % n] = 7;
    distance[i * n + i] = 0;
  }
  int *device = nullptr;
  cudaMalloc(reinterpret_cast<void **>(&device), sizeof(int) * distance.size());
  cudaMemcpy(device, distance.data(), sizeof(int) * distance.size(), cudaMemcpyHostToDevice);
  for (int pivot = 0; pivot < n; pivot++) relax<<<n, n>>>(device, n, pivot);
  cudaMemcpy(distance.data(), device, sizeof(int) * distance.size(), cudaMemcpyDeviceToHost);
  for (int to : {1, 7, 13, 19}) std::cout << "0 to " << to << ": " << distance[to] << '\n';
  cudaFree(device);
}
