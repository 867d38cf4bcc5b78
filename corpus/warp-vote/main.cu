// Votes in each warp of a block whose last warp is partial, under a mask made by a ballot.
#include <cstdio>

__global__ void vote(int n, uint4 *out) {
  const int i = threadIdx.x;
  const unsigned members = __ballot_sync(0xffffffff, i < n);
  if (i >= n) return;
  const uint4 votes = make_uint4(members, __all_sync(members, i >= 20),
                                 __any_sync(members, i == 40), __ballot_sync(members, i % 5 == 0));
  if (i % 32 == 0) out[i / 32] = votes;
}

int main() {
  uint4 votes[4], *device;
  cudaMalloc(&device, sizeof votes);
  vote<<<1, 128>>>(107, device);
  cudaMemcpy(votes, device, sizeof votes, cudaMemcpyDeviceToHost);
  for (uint4 v : votes)
    printf("members %08x all %d any %d ballot %08x\n", v.x, v.y != 0, v.z != 0, v.w);
}
