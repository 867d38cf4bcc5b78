// The scheduler. A lane runs until it gets to a place where it could notice other lanes
// (convergence.cpp numbers those); when all lanes of a wave wait, the ones furthest behind go on
// together. Waves take turns, and so do blocks that take long, in case they wait for one another.
#include "wave.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <memory>
#include <sys/mman.h>
#include <vector>
#include <xmmintrin.h>

// Saves the registers and the stack pointer of the caller, and resumes another.
extern "C" void model_switch(void **save, void *resume);
asm(R"(
  .text
model_switch:
  .irp r, rbx, rbp, r12, r13, r14, r15
  push %\r
  .endr
  mov %rsp, (%rdi)
  mov %rsi, %rsp
  .irp r, r15, r14, r13, r12, rbp, rbx
  pop %\r
  .endr
  ret
)");

extern "C" {
const Lane *model_lane;
alignas(1024) char model_dynamic_shared[shared_limit];
// The linker defines these where there is a shared variable.
extern char __start_model_shared[] __attribute__((weak));
extern char __stop_model_shared[] __attribute__((weak));
}

namespace {

// Not a multiple of the page size, or the tops of all stacks would compete for one cache set.
constexpr size_t stack_bytes = 256 * 1024 + 320;
constexpr u32 deepest_call = 128;
constexpr int steps_of_a_wave = 16, rounds_of_a_block = 256;
constexpr size_t resident_blocks = 64;

enum class State : unsigned char { stepping, at_block_barrier, at_grid_barrier, done };

struct Fiber : Lane {
  State state;
  char *stack;
  void *stack_pointer;
  const Exchange *exchange;
  u64 value;
  u32 depth;
  u32 places[deepest_call]; // in each function that it is in
};

struct Wave {
  Fiber *fibers;
  u64 unfinished;
  u64 next; // the lanes that run next
  State state;
  Exchange exchange;
};

struct Block {
  std::unique_ptr<Fiber[]> fibers;
  std::vector<Wave> waves;
  std::vector<char> shared; // while another block runs
};

KernelEntry kernel;
void **kernel_arguments;
Fiber *current;
void *scheduler;
std::vector<char *> free_stacks;

void wait_as(State state) {
  current->state = state;
  model_switch(&current->stack_pointer, scheduler);
}

void run_thread() {
  kernel(kernel_arguments);
  wait_as(State::done);
}

void give_stack(Fiber &fiber) {
  if (free_stacks.empty()) {
    constexpr size_t batch = 64;
    void *memory = mmap(nullptr, batch * stack_bytes, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (memory == MAP_FAILED) {
      model_fail("no memory for more threads");
    }
    for (size_t i = 0; i < batch; i++) {
      free_stacks.push_back(static_cast<char *>(memory) + i * stack_bytes);
    }
  }
  fiber.stack = free_stacks.back();
  free_stacks.pop_back();
  // As model_switch leaves it: six registers below the address to return to.
  void **return_address = reinterpret_cast<void **>(fiber.stack + stack_bytes) - 2;
  *return_address = reinterpret_cast<void *>(run_thread);
  fiber.stack_pointer = return_address - 6;
}

void run_lanes(Wave &wave) {
  for (u64 left = wave.next; left; left &= left - 1) {
    Fiber &fiber = wave.fibers[__builtin_ctzll(left)];
    if (!fiber.stack) {
      give_stack(fiber);
    }
    model_lane = current = &fiber;
    model_switch(&scheduler, fiber.stack_pointer);
    if (fiber.state == State::done) {
      free_stacks.push_back(fiber.stack);
      wave.unfinished &= ~(1ull << fiber.index);
    }
  }
}

int compare_places(const Fiber &a, const Fiber &b) {
  for (u32 i = 1; i <= std::min(a.depth, b.depth); i++) {
    if (a.places[i] != b.places[i]) {
      return a.places[i] < b.places[i] ? -1 : 1;
    }
  }
  return static_cast<int>(a.depth - b.depth);
}

// As in hardware, it is the wave that waits at a barrier, whichever of its lanes got there.
void choose_lanes(Wave &wave) {
  const Fiber *last = nullptr;
  for (u64 left = wave.unfinished; left; left &= left - 1) {
    const Fiber &fiber = wave.fibers[__builtin_ctzll(left)];
    const int order = last ? compare_places(fiber, *last) : -1;
    if (order < 0) {
      last = &fiber;
      wave.next = 0;
    }
    wave.next |= u64{order <= 0} << fiber.index;
  }
  wave.state = last ? last->state : State::done;
  if (!last) {
    return;
  }
  wave.exchange.active = wave.next;
  wave.exchange.nonzero = 0;
  for (u32 i = 0; i < model_lanes; i++) {
    wave.exchange.values[i] = wave.next >> i & 1 ? wave.fibers[i].value : 0;
    wave.exchange.nonzero |= u64{wave.exchange.values[i] != 0} << i;
  }
}

void release(Block &block, State barrier) {
  for (Wave &wave : block.waves) {
    wave.state = wave.state == barrier ? State::stepping : wave.state;
  }
}

// The state of the wave that is furthest behind.
State state_of(const Block &block) {
  State state = State::done;
  for (const Wave &wave : block.waves) {
    state = std::min(state, wave.state);
  }
  return state;
}

void run_for_a_while(Block &block) {
  for (int round = 0; round < rounds_of_a_block && state_of(block) == State::stepping; round++) {
    for (Wave &wave : block.waves) {
      for (int step = 0; step < steps_of_a_wave && wave.state == State::stepping; step++) {
        run_lanes(wave);
        choose_lanes(wave);
      }
    }
    if (state_of(block) == State::at_block_barrier) {
      release(block, State::at_block_barrier);
    }
  }
}

Block start_block(const Launch &launch, u64 number) {
  const u16 *size = launch.hidden.block_size;
  const u32 *count = launch.hidden.block_count;
  const u32 threads = size[0] * size[1] * size[2];
  Block block{std::unique_ptr<Fiber[]>(new Fiber[threads]),
              std::vector<Wave>((threads + model_lanes - 1) / model_lanes),
              {}};
  Lane lane{{},
            {static_cast<u32>(number % count[0]), static_cast<u32>(number / count[0] % count[1]),
             static_cast<u32>(number / count[0] / count[1])},
            0,
            &launch};
  for (u32 i = 0; i < threads; i++, lane.index = (lane.index + 1) & (model_lanes - 1)) {
    Wave &wave = block.waves[i >> __builtin_ctz(model_lanes)];
    Fiber &fiber = block.fibers[i];
    static_cast<Lane &>(fiber) = lane;
    fiber.stack = nullptr;
    fiber.depth = 0;
    fiber.exchange = &wave.exchange;
    wave.fibers = &fiber - lane.index;
    wave.next = wave.unfinished |= 1ull << lane.index;
    for (int axis = 0; axis < 3 && ++lane.thread[axis] == size[axis]; axis++) {
      lane.thread[axis] = 0;
    }
  }
  return block;
}

size_t static_shared_bytes() {
  return __stop_model_shared - __start_model_shared;
}

void save_shared(Block &block, u32 dynamic_bytes) {
  block.shared.assign(__start_model_shared, __stop_model_shared);
  block.shared.insert(block.shared.end(), model_dynamic_shared,
                      model_dynamic_shared + dynamic_bytes);
}

void restore_shared(const Block &block) {
  const auto dynamic = block.shared.begin() + static_cast<long>(static_shared_bytes());
  std::copy(block.shared.begin(), dynamic, __start_model_shared);
  std::copy(dynamic, block.shared.end(), model_dynamic_shared);
}

bool lies_in(const void *address, const char *start, size_t size) {
  return reinterpret_cast<size_t>(address) - reinterpret_cast<size_t>(start) < size;
}

} // namespace

void wave_run(KernelEntry entry, void **arguments, const Launch &launch) {
  kernel = entry;
  kernel_arguments = arguments;
  const u32 *count = launch.hidden.block_count, dynamic_bytes = launch.hidden.dynamic_shared_bytes;
  const u64 total = u64{count[0]} * count[1] * count[2];
  // Shared memory starts as rubbish, so that reading it unset shows.
  std::fill_n(__start_model_shared, static_shared_bytes(), '\xcd');
  std::fill_n(model_dynamic_shared, dynamic_bytes, '\xcd');

  std::deque<Block> running, at_barrier;
  for (u64 started = 0; started < total || !running.empty() || !at_barrier.empty();) {
    Block block;
    if (started < total && running.size() < resident_blocks) {
      block = start_block(launch, started++);
    } else {
      if (running.empty()) {
        running.swap(at_barrier);
        for (Block &waiting : running) {
          release(waiting, State::at_grid_barrier);
        }
      }
      block = std::move(running.front());
      running.pop_front();
      restore_shared(block);
    }
    run_for_a_while(block);
    if (state_of(block) != State::done) {
      save_shared(block, dynamic_bytes);
      (state_of(block) == State::stepping ? running : at_barrier).push_back(std::move(block));
    }
  }
}

extern "C" {

void model_enter() {
  if (++current->depth == deepest_call) {
    model_fail("calls are nested too deeply");
  }
}

void model_leave() {
  current->depth--;
}
void model_at(u32 place) {
  current->places[current->depth] = place;
}
void model_step() {
  wait_as(State::stepping);
}
void model_block_barrier() {
  wait_as(State::at_block_barrier);
}

void model_grid_barrier() {
  if (!current->launch->cooperative) {
    model_fail("a grid was synchronised in a launch that is not cooperative");
  }
  wait_as(State::at_grid_barrier);
}

const Exchange *model_exchange(u64 value) {
  current->value = value;
  model_step();
  return current->exchange;
}

bool model_is_shared(const void *address) {
  return lies_in(address, __start_model_shared, static_shared_bytes()) ||
         lies_in(address, model_dynamic_shared, shared_limit);
}

bool model_is_private(const void *address) {
  return lies_in(address, current->stack, stack_bytes);
}

void model_set_rounding(u32 amd_mode) {
  const u32 modes[] = {_MM_ROUND_NEAREST, _MM_ROUND_UP, _MM_ROUND_DOWN, _MM_ROUND_TOWARD_ZERO};
  _MM_SET_ROUNDING_MODE(modes[amd_mode % 4]);
}

u64 model_nanoseconds() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

u64 model_allocate(u64 size) {
  return reinterpret_cast<u64>(malloc(size));
}
void model_release(u64 address) {
  free(reinterpret_cast<void *>(address)); // NOLINT(performance-no-int-to-ptr): AMD's interface
}

void model_fail(const char *what) {
  fprintf(stderr, "model: %s\n", what);
  exit(70);
}
}
