#include "scale.h"
__host__ __device__ float scale(Real value) { return 2 * value; }

template <class T> struct Ray {
  __device__ Ray();
  __host__ __device__ int bounce(int);
  int bounce(float);
};
template <class T> Ray<T>::Ray() {}
template <class T> __device__ int Ray<T>::bounce(int n) { return n; }
template <class T> int Ray<T>::bounce(float n) { return n; }

struct Sum { int value; Sum &operator+=(int); friend int size(Sum); };
__device__ Sum &Sum::operator+=(int more) { value += more; return *this; }
__device__ int size(Sum sum) { return sum.value; }

int on_host(), on_device();
__device__ int on_device() { return 1; }

// These stay.
__device__ int twice(int);
int twice(float);
__global__ void kernel(int *);
__global__ void kernel(int *p) { *p = Ray<int>().bounce(1); }
