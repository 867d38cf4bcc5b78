// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The queue in which kernels leave their launches for the host. One grid runs at a time. When it
// has ended, the host takes what it queued and starts each child in turn, and that child's own
// children before the next. That is one of the orders that CUDA's streams and events allow.
#ifndef CU2HIP_COMPAT_LAUNCH_QUEUE_H
#define CU2HIP_COMPAT_LAUNCH_QUEUE_H

#include "base.h"
#include "opaque.h"

#if CU2HIP_NVIDIA
#define cu2hipStreamTailLaunch cudaStreamTailLaunch
#define cu2hipStreamFireAndForget cudaStreamFireAndForget
#elif CU2HIP_AMD
#define cu2hipStreamTailLaunch ((hipStream_t)3)
#define cu2hipStreamFireAndForget ((hipStream_t)4)
#endif
#define cu2hipErrorLaunchPendingCountExceeded ((hipError_t)69)

#if CU2HIP_AMD && CU2HIP_KERNELS
#include <map>
#include <mutex>
#include <stdio.h>
#include <string.h>
#include <vector>

// The room for the launches of one grid. Each takes 64 bytes and its arguments.
#ifndef CU2HIP_LAUNCH_QUEUE_BYTES
#define CU2HIP_LAUNCH_QUEUE_BYTES (32 << 20)
#endif

namespace cu2hip {
namespace launches {

struct settings {
  dim3 grid, block;
  size_t shared_bytes;
  hipStream_t stream;
};

// Stands for a place in device code that launches.
typedef unsigned long long site_number;

// The call's arguments follow it.
struct alignas(16) entry {
  settings where;
  site_number site;
  unsigned long long bytes; // with the arguments; 0 ends the queue
};

struct failure {
  unsigned long long thread;
  hipError_t error;
};

// It lies in host memory, which takes atomic additions from every GPU.
struct queue {
  enum { most_failures = 4096 };
  unsigned long long used;
  unsigned failure_count;
  bool is_served; // whether the host waits for the running grid
  failure failures[most_failures];
  alignas(16) unsigned char entries[CU2HIP_LAUNCH_QUEUE_BYTES + sizeof(entry)];
};

struct server {
  typedef void (*starter)(const settings &, const void *call);
  typedef std::vector<entry> stored; // an entry, and the room for its arguments

  std::mutex lock;
  queue *shared = nullptr;
  std::map<site_number, starter> sites;
  std::vector<const void *> units; // the variable through which each finds the queue
  std::vector<size_t> filled;      // for each device, how many of those are set

  static server &get() noexcept {
    static server only;
    return only;
  }

  bool add_unit(const void *variable) noexcept {
    units.push_back(variable);
    return true;
  }

  // A number that two sites share starts neither.
  bool add_site(site_number number, starter start) noexcept {
    const auto added = sites.insert({number, start});
    added.first->second = added.second ? start : nullptr;
    return true;
  }

  static void complain(const char *message) {
    fprintf(stderr, "cu2hip: %s\n", message);
    (void)hipSetDevice(-1); // leaves an error for hipGetLastError
  }

  // A reset of the device ends the queue's registration.
  bool prepare() {
    if (!shared) {
      shared = new queue;
      shared->failure_count = queue::most_failures;
    }
    hipPointerAttribute_t known = {};
    if (hipPointerGetAttributes(&known, shared) != hipSuccess) {
      (void)hipGetLastError(); // before ROCm 6, plain memory is an error
    }
    if (!known.devicePointer) {
      filled.clear();
      if (hipHostRegister(shared, sizeof *shared,
                          hipHostRegisterPortable | hipHostRegisterMapped) != hipSuccess) {
        return false;
      }
    }
    int device = 0;
    void *mapped = nullptr;
    if (hipGetDevice(&device) != hipSuccess ||
        hipHostGetDevicePointer(&mapped, shared, 0) != hipSuccess) {
      return false;
    }
    filled.resize(filled.size() > size_t(device) ? filled.size() : size_t(device) + 1);
    for (size_t &count = filled[size_t(device)]; count < units.size(); count++) {
      if (hipMemcpyToSymbol(units[count], &mapped, sizeof mapped) != hipSuccess) {
        return false;
      }
    }
    return true;
  }

  // Puts the ended grid's launches on top of those that wait, with its tail launches lowest.
  void take(std::vector<stored> &waiting) const {
    std::vector<const entry *> made;
    for (size_t at = 0; at < shared->used; at += made.back()->bytes) {
      const entry *const next = reinterpret_cast<const entry *>(shared->entries + at);
      if (next->bytes == 0) {
        break;
      }
      made.push_back(next);
    }
    for (const bool is_tail : {true, false}) {
      for (size_t i = made.size(); i-- > 0;) {
        if ((made[i]->where.stream == cu2hipStreamTailLaunch) == is_tail) {
          waiting.emplace_back((made[i]->bytes + sizeof(entry) - 1) / sizeof(entry));
          memcpy(static_cast<void *>(waiting.back().data()), made[i], made[i]->bytes);
        }
      }
    }
  }

  // Runs one grid to its end.
  template <class Start> bool run(Start start, hipStream_t stream, std::vector<stored> &waiting) {
    // A thread may read a failure that another has counted and not yet written.
    const size_t listed =
        shared->failure_count < queue::most_failures ? shared->failure_count : queue::most_failures;
    memset(static_cast<void *>(shared->failures), 0, listed * sizeof(failure));
    shared->used = shared->failure_count = 0;
    shared->is_served = true;
    start();
    const bool has_ended = hipStreamSynchronize(stream) == hipSuccess;
    shared->is_served = false;
    if (shared->used > CU2HIP_LAUNCH_QUEUE_BYTES) {
      complain("a kernel's launches did not all fit into CU2HIP_LAUNCH_QUEUE_BYTES");
    }
    if (has_ended) {
      take(waiting);
    }
    return has_ended;
  }

  // A stream that is being captured cannot be waited for. A launch from such a kernel traps.
  template <class Start> void serve(Start start, hipStream_t stream) {
    hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
    if (stream && hipStreamIsCapturing(stream, &capture) == hipSuccess &&
        capture != hipStreamCaptureStatusNone) {
      start();
      return;
    }
    const std::lock_guard<std::mutex> held(lock);
    std::vector<stored> waiting;
    for (bool goes_on = prepare() && run(start, stream, waiting); goes_on && !waiting.empty();) {
      stored child = std::move(waiting.back());
      waiting.pop_back();
      entry &head = child.front();
      head.where.stream = stream;
      const starter start_child = sites[head.site];
      if (!start_child) {
        complain("the host cannot tell which kernel a kernel has launched");
        return;
      }
      goes_on = run([&] { start_child(head.where, &head + 1); }, stream, waiting);
    }
  }
};

__device__ inline unsigned long long thread_number() {
  const unsigned long long block =
      blockIdx.x + gridDim.x * (blockIdx.y + 1ull * gridDim.y * blockIdx.z);
  const unsigned thread = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
  return 1024 * block + thread;
}

__device__ inline void fail(queue *shared, hipError_t error) {
  const unsigned index = atomicAdd_system(&shared->failure_count, 1u);
  if (index < queue::most_failures) {
    shared->failures[index] = {thread_number() + 1, error};
  }
}

// Where more launches have failed than the list holds, every thread is told so.
__device__ inline hipError_t last_error(queue *shared, bool clears) {
  const unsigned count = shared ? __atomic_load_n(&shared->failure_count, __ATOMIC_RELAXED) : 0;
  if (count > queue::most_failures) {
    return shared->failures[0].error;
  }
  hipError_t error = hipSuccess;
  for (unsigned i = 0; i < count; i++) {
    if (shared->failures[i].thread == thread_number() + 1) {
      error = shared->failures[i].error;
      shared->failures[i].thread *= !clears;
    }
  }
  return error;
}

// The room for a call's arguments, or null if the launch fails.
__device__ inline void *reserve(queue *shared, site_number site, const settings &where,
                                size_t call_bytes) {
  if (!shared || !shared->is_served) {
    printf("cu2hip: this kernel launches another, so start it with CU2HIP_LAUNCH_PARENT, in no "
           "graph\n");
    cu2hip_trap();
  }
  const unsigned long long threads = 1ull * where.block.x * where.block.y * where.block.z;
  if (threads == 0 || threads > 1024 || !where.grid.x || !where.grid.y || !where.grid.z) {
    fail(shared, hipErrorInvalidConfiguration);
    return nullptr;
  }
  const unsigned long long bytes = sizeof(entry) + (call_bytes + 15) / 16 * 16;
  const unsigned long long at = atomicAdd_system(&shared->used, bytes);
  const bool fits = at + bytes <= CU2HIP_LAUNCH_QUEUE_BYTES;
  if (at <= CU2HIP_LAUNCH_QUEUE_BYTES) {
    *reinterpret_cast<entry *>(shared->entries + at) = {where, site, fits ? bytes : 0};
  }
  if (!fits) {
    fail(shared, cu2hipErrorLaunchPendingCountExceeded);
  }
  return fits ? shared->entries + at + sizeof(entry) : nullptr;
}

} // namespace launches
} // namespace cu2hip
#endif

#endif
