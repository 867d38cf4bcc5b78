// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The allocator of page-locked host memory that Thrust had before version 2.
#ifndef CU2HIP_COMPAT_PINNED_ALLOCATOR_H
#define CU2HIP_COMPAT_PINNED_ALLOCATOR_H

#include "base.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && defined(__cplusplus)
#include <new>

template <class T> struct cu2hip_pinned_allocator {
  typedef T value_type;
  typedef T *pointer;
  typedef const T *const_pointer;
  typedef T &reference;
  typedef const T &const_reference;
  typedef size_t size_type;
  template <class Other> struct rebind {
    typedef cu2hip_pinned_allocator<Other> other;
  };

  cu2hip_pinned_allocator() = default;
  template <class Other> cu2hip_pinned_allocator(const cu2hip_pinned_allocator<Other> &) {}

  size_t max_size() const { return ~size_t(0) / sizeof(T); }

  T *allocate(size_t count) {
    void *memory = nullptr;
    if (count > max_size() ||
        hipHostMalloc(&memory, count * sizeof(T), hipHostMallocDefault) != hipSuccess) {
      throw std::bad_alloc();
    }
    return static_cast<T *>(memory);
  }

  void deallocate(T *memory, size_t) { (void)hipHostFree(memory); }

  bool operator==(const cu2hip_pinned_allocator &) const { return true; }
  bool operator!=(const cu2hip_pinned_allocator &) const { return false; }
};

#endif

#endif
