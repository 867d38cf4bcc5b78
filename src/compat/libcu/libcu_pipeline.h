// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// In place of <cuda/pipeline>. Copies are done when memcpy_async returns, so one thread's pipeline
// does nothing, and a group's only keeps its producers and consumers in step.
#ifndef CU2HIP_COMPAT_LIBCU_PIPELINE_H
#define CU2HIP_COMPAT_LIBCU_PIPELINE_H

#include "libcu_barrier.h"

#if CU2HIP_NVIDIA && defined(__cplusplus)
#include <cuda/pipeline>
#elif CU2HIP_AMD && defined(__cplusplus)

namespace cu2hip {
namespace libcu {

enum class pipeline_role { producer, consumer };

template <thread_scope Scope> struct pipeline_stage {
  barrier<Scope> produced, consumed;
};

template <thread_scope Scope, uint8_t Stages> struct pipeline_shared_state {
  pipeline_stage<Scope> stages[Stages];
  atomic<unsigned, Scope> members;
};

template <thread_scope Scope> class pipeline {
public:
  // The first thread of the group sets the state up.
  template <class Group, uint8_t Stages>
  __host__ __device__ pipeline(const Group &group, pipeline_shared_state<Scope, Stages> *state,
                               size_t producers, size_t consumers)
      : stages_(state->stages), members_(&state->members), count_(Stages) {
    if (group.thread_rank() == 0) {
      for (pipeline_stage<Scope> &stage : state->stages) {
        init(&stage.produced, ptrdiff_t(producers));
        init(&stage.consumed, ptrdiff_t(consumers));
      }
      members_->store(unsigned(group.size()), memory_order_relaxed);
    }
    group.sync();
  }
  __host__ __device__ pipeline(pipeline &&other) noexcept
      : stages_(other.stages_), members_(other.members_), count_(other.count_), head_(other.head_),
        tail_(other.tail_) {
    other.members_ = nullptr;
  }
  __host__ __device__ ~pipeline() { (void)quit(); }

  // Whether this thread was the last to leave.
  __host__ __device__ bool quit() {
    const bool last = members_ && members_->fetch_sub(1, memory_order_acq_rel) == 1;
    members_ = nullptr;
    return last;
  }

  // A stage is free once the round before this one has been consumed.
  __host__ __device__ void producer_acquire() {
    stages_[head_.stage].consumed.wait_parity(!head_.lap);
  }
  __host__ __device__ void producer_commit() { (void)stages_[advance(head_)].produced.arrive(); }
  __host__ __device__ void consumer_wait() { stages_[tail_.stage].produced.wait_parity(tail_.lap); }
  __host__ __device__ void consumer_release() { (void)stages_[advance(tail_)].consumed.arrive(); }

private:
  struct position {
    uint8_t stage;
    bool lap;
  };

  // Returns the stage that it leaves.
  __host__ __device__ uint8_t advance(position &at) const {
    const uint8_t left = at.stage;
    at = left + 1 == count_ ? position{0, !at.lap} : position{uint8_t(left + 1), at.lap};
    return left;
  }

  pipeline_stage<Scope> *stages_;
  atomic<unsigned, Scope> *members_;
  uint8_t count_;
  position head_ = {0, false}, tail_ = {0, false};
};

template <> class pipeline<thread_scope_thread> {
public:
  __host__ __device__ bool quit() { return true; }
  __host__ __device__ void producer_acquire() {}
  __host__ __device__ void producer_commit() {}
  __host__ __device__ void consumer_wait() {}
  __host__ __device__ void consumer_release() {}
};

__host__ __device__ inline pipeline<thread_scope_thread> make_pipeline() {
  return {};
}

// Every thread both produces and consumes.
template <class Group, thread_scope Scope, uint8_t Stages>
__host__ __device__ pipeline<Scope> make_pipeline(const Group &group,
                                                  pipeline_shared_state<Scope, Stages> *state) {
  return {group, state, group.size(), group.size()};
}

template <class Group, thread_scope Scope, uint8_t Stages>
__host__ __device__ pipeline<Scope>
make_pipeline(const Group &group, pipeline_shared_state<Scope, Stages> *state, size_t producers) {
  return {group, state, producers, group.size() - producers};
}

template <class Group, thread_scope Scope, uint8_t Stages>
__host__ __device__ pipeline<Scope>
make_pipeline(const Group &group, pipeline_shared_state<Scope, Stages> *state, pipeline_role role) {
  if (group.thread_rank() == 0) {
    state->members.store(0, memory_order_relaxed);
  }
  group.sync();
  state->members.fetch_add(role == pipeline_role::producer, memory_order_relaxed);
  group.sync();
  // Only the first thread's count is used, and it reads it before it resets it.
  return libcu::make_pipeline(group, state, size_t(state->members.load(memory_order_relaxed)));
}

template <uint8_t Prior>
__host__ __device__ inline void pipeline_consumer_wait_prior(pipeline<thread_scope_thread> &) {}
template <class Barrier>
__host__ __device__ inline void pipeline_producer_commit(pipeline<thread_scope_thread> &,
                                                         Barrier &) {}

} // namespace libcu
} // namespace cu2hip

#endif

#endif
