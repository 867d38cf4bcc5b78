// A group-by in Thrust: a transform of counting iterators, a sort by key and a reduction by key.
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/reduce.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/transform.h>
#include <cstdio>

struct LastDigitOfSquare {
  __host__ __device__ int operator()(int x) const { return x * x % 10; }
};

int main() {
  const int n = 500;
  thrust::device_vector<int> keys(n), values(n), groups(n), sums(n);
  thrust::transform(thrust::make_counting_iterator(0), thrust::make_counting_iterator(n),
                    keys.begin(), LastDigitOfSquare());
  thrust::sequence(values.begin(), values.end(), 1);
  thrust::sort_by_key(keys.begin(), keys.end(), values.begin());
  const auto ends =
      thrust::reduce_by_key(keys.begin(), keys.end(), values.begin(), groups.begin(), sums.begin());
  const thrust::host_vector<int> digits(groups.begin(), ends.first),
      totals(sums.begin(), ends.second);
  for (size_t i = 0; i < digits.size(); i++) printf("%d: %d\n", digits[i], totals[i]);
}
