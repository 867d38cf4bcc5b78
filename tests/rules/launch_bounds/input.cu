template <int A, int B> constexpr int SUM = A + B;
#define BOUNDS(...) __launch_bounds__(__VA_ARGS__)
__global__ void __launch_bounds__(128, 2) two() {}
__global__ void __launch_bounds__(SUM<32, 32>) comma() {}
__global__ void __launch_bounds__(256) one() {}
