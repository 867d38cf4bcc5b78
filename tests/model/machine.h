// What device code sees of the model: the state of a lane, and the few calls that involve others.
// It is compiled for both sides, by builtins.hip for the GPU and by the runtime for the CPU.
#ifndef MODEL_MACHINE_H
#define MODEL_MACHINE_H

#ifdef __HIP__
#define MODEL_DEVICE __attribute__((device))
#else
#define MODEL_DEVICE
#endif

using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long long;

// The start of the hidden kernel arguments of code object version 5, which ockl reads.
struct HiddenArguments {
  u32 block_count[3];
  u16 block_size[3];
  u8 zeros[102];
  u32 dynamic_shared_bytes;
  u8 more_zeros[132];
};

// The start of an HSA kernel dispatch packet.
struct DispatchPacket {
  u16 header, setup, block_size[3], reserved;
  u32 thread_count[3], private_bytes, shared_bytes;
};

struct Launch {
  HiddenArguments hidden;
  DispatchPacket packet;
  bool cooperative;
  u64 number;
};

struct Lane {
  u32 thread[3], block[3];
  u32 index; // in the wave
  const Launch *launch;
};

// What the lanes that reached an instruction together brought to it.
struct Exchange {
  u64 active;
  u64 nonzero;
  u64 values[64]; // 0 for a lane that is not active
};

// The kernels and variables of one source file, by their mangled names. `retarget` writes these.
struct Symbol {
  const char *name;
  void *address; // of a kernel: a void(void **arguments)
  u64 size;      // of a kernel: the number of its arguments
  const u64 *argument_sizes;
};

extern "C" {
// 64 or 32. `run` links in the one that is asked for.
extern const u32 model_lanes;

extern MODEL_DEVICE const Lane *model_lane;

// Each of these waits until every lane of the wave that can get to the same place has.
MODEL_DEVICE void model_step();
MODEL_DEVICE const Exchange *model_exchange(u64 value);
MODEL_DEVICE void model_block_barrier();
MODEL_DEVICE void model_grid_barrier();

MODEL_DEVICE bool model_is_shared(const void *address);
MODEL_DEVICE bool model_is_private(const void *address);
MODEL_DEVICE void model_set_rounding(u32 amd_mode);
MODEL_DEVICE u64 model_nanoseconds();
MODEL_DEVICE u64 model_allocate(u64 size);
MODEL_DEVICE void model_release(u64 address);
[[noreturn]] MODEL_DEVICE void model_fail(const char *what);

MODEL_DEVICE void model_print_number(u64 bits);
MODEL_DEVICE void model_print_string(const char *text);
MODEL_DEVICE u64 model_print_end(bool to_stderr);

// A texel is four 32-bit channels. Coordinates come in threes.
MODEL_DEVICE void model_sample_image(const void *image, const float *at, void *texel);
MODEL_DEVICE void model_read_image(const void *image, const int *at, void *texel);
MODEL_DEVICE void model_write_image(const void *image, const int *at, const void *texel);
MODEL_DEVICE int model_texel_bytes(const void *image);
}

#endif
