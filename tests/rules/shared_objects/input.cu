struct Sum { float value = 0; };
struct Plain { float value; __device__ Plain() {} __device__ Plain(float v) : value(v) {} };
typedef Sum Total;
template <class T> struct Box { T value = 0; };
#define SHARED __shared__
#define DECLARE __shared__ Sum made;
__shared__ Sum everywhere;
template <class T> __device__ void generic() { __shared__ T slot; }
__global__ void kernel() {
  __shared__ Sum one;
  __shared__ Total rows[4];
  [&] { one.value = 1; }();
  generic<Sum>(), generic<int>();
  __shared__ Sum copied;
  [=] { copied.value = 1; }();
  switch (1) { case 0: __shared__ Sum skipped; case 1: break; }
  SHARED Sum marked;
  __shared__ Box<int> a[2], b;
  DECLARE
  __shared__ Sum mixed, *beside;
  __shared__ struct { int value = 1; } unnamed;
  // These stay.
  __shared__ Plain plain;
  __shared__ Sum *pointer;
  __shared__ float4 tile[4];
  extern __shared__ Sum sized[];
}
