// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The arithmetic under cuRAND's host API. A generator is many streams of one recurrence, far apart,
// and the output takes an item from each in turn. An item is one value, a pair of normal values, or
// for Philox four values.
#ifndef CU2HIP_COMPAT_RANDOM_STREAMS_H
#define CU2HIP_COMPAT_RANDOM_STREAMS_H

#include "random_values.h"

#if CU2HIP_AMD
#include <stddef.h>

typedef enum { CU2HIP_RAND_XORWOW, CU2HIP_RAND_MRG, CU2HIP_RAND_PHILOX } cu2hip_rand_family;
typedef enum {
  CU2HIP_RAND_BITS,
  CU2HIP_RAND_UNIFORM,
  CU2HIP_RAND_NORMAL,
  CU2HIP_RAND_LOG_NORMAL
} cu2hip_rand_shape;

// XORWOW: five words that shift, and a counter. MRG32k3a: three words of each half. Philox: four
// of the counter, and two of the key.
typedef struct cu2hip_rand_stream {
  uint32_t words[6];
} cu2hip_rand_stream;

// One call's work.
typedef struct cu2hip_rand_job {
  cu2hip_rand_family family;
  cu2hip_rand_shape shape;
  int is_double;
  double mean, deviation;
  void *output;
  size_t count;       // of values
  size_t item_count;  // with the last item, which may be used in part
  unsigned item_size; // in values
  unsigned used;      // values of the first item that an earlier call has given
  unsigned first;     // the stream of the first item
  unsigned stream_count;
} cu2hip_rand_job;

CU2HIP_RAND_FUNCTION uint32_t cu2hip_rand_step_xorwow(cu2hip_rand_stream *stream) {
  uint32_t *const w = stream->words;
  const uint32_t oldest = w[0] ^ w[0] >> 2, newest = w[4];
  for (int i = 0; i < 4; i++) {
    w[i] = w[i + 1];
  }
  w[4] = newest ^ newest << 4 ^ oldest ^ oldest << 1;
  w[5] += 362437;
  return w[4] + w[5];
}

CU2HIP_RAND_FUNCTION uint32_t cu2hip_rand_step_mrg(cu2hip_rand_stream *stream) {
  uint32_t *const w = stream->words;
  const uint32_t first =
      (uint32_t)((1403580ull * w[1] + 810728ull * (CU2HIP_MRG_FIRST - w[0])) % CU2HIP_MRG_FIRST);
  const uint32_t second =
      (uint32_t)((527612ull * w[5] + 1370589ull * (CU2HIP_MRG_SECOND - w[3])) % CU2HIP_MRG_SECOND);
  w[0] = w[1], w[1] = w[2], w[2] = first;
  w[3] = w[4], w[4] = w[5], w[5] = second;
  return first - second + (first > second ? 0 : CU2HIP_MRG_FIRST);
}

CU2HIP_RAND_FUNCTION void cu2hip_rand_step_philox(cu2hip_rand_stream *stream, uint32_t block[4]) {
  uint32_t *const w = stream->words;
  for (int i = 0; i < 4; i++) {
    block[i] = w[i];
  }
  for (uint32_t round = 0; round < 10; round++) {
    const uint64_t low = 0xD2511F53ull * block[0], high = 0xCD9E8D57ull * block[2];
    block[0] = (uint32_t)(high >> 32) ^ block[1] ^ (w[4] + round * 0x9E3779B9u);
    block[1] = (uint32_t)high;
    block[2] = (uint32_t)(low >> 32) ^ block[3] ^ (w[5] + round * 0xBB67AE85u);
    block[3] = (uint32_t)low;
  }
  w[1] += ++w[0] == 0;
}

// The values of a stream's next item, as bits or as uniform values. A double holds each exactly.
CU2HIP_RAND_FUNCTION void cu2hip_rand_draw(const cu2hip_rand_job *job, cu2hip_rand_stream *stream,
                                           double values[4]) {
  const int is_mrg = job->family == CU2HIP_RAND_MRG;
  const unsigned width = job->is_double && !is_mrg ? 2 : 1;
  uint32_t words[8] = {0};
  for (unsigned i = 0; i < job->item_size * width; i++) {
    if (job->family != CU2HIP_RAND_PHILOX) {
      words[i] = is_mrg ? cu2hip_rand_step_mrg(stream) : cu2hip_rand_step_xorwow(stream);
    } else if (i % 4 == 0) {
      cu2hip_rand_step_philox(stream, words + i);
    }
  }
  for (size_t i = 0; i < job->item_size; i++) {
    if (job->shape == CU2HIP_RAND_BITS) {
      values[i] = is_mrg ? cu2hip_rand_mrg_bits(words[i]) : words[i];
    } else if (is_mrg) {
      values[i] = cu2hip_rand_mrg_double(words[i]);
    } else {
      values[i] = job->is_double ? cu2hip_rand_double(words[2 * i], words[2 * i + 1])
                                 : cu2hip_rand_float(words[i]);
    }
  }
}

CU2HIP_RAND_FUNCTION void cu2hip_rand_make_normal(const cu2hip_rand_job *job, double pair[2]) {
  const int is_log = job->shape == CU2HIP_RAND_LOG_NORMAL;
  float narrow[2];
  if (job->is_double) {
    cu2hip_rand_normal_doubles(pair[0], pair[1], pair);
  } else {
    cu2hip_rand_normal_floats((float)pair[0], (float)pair[1], narrow);
  }
  for (int i = 0; i < 2; i++) {
    if (job->is_double) {
      const double value = job->mean + job->deviation * pair[i];
      pair[i] = is_log ? exp(value) : value;
    } else {
      const float value = (float)job->mean + (float)job->deviation * narrow[i];
      pair[i] = is_log ? expf(value) : value;
    }
  }
}

// Writes one item. The stream stays where it is if the next call is to give the rest of it.
CU2HIP_RAND_FUNCTION void cu2hip_rand_write(const cu2hip_rand_job *job, cu2hip_rand_stream *stream,
                                            size_t item) {
  cu2hip_rand_stream next = *stream;
  double values[4] = {0};
  cu2hip_rand_draw(job, &next, values);
  for (unsigned i = 0; i < job->item_size; i++) {
    const size_t place = item * job->item_size + i - job->used; // wraps before the first value
    if (job->shape >= CU2HIP_RAND_NORMAL && i % 2 == 0) {
      cu2hip_rand_make_normal(job, values + i);
    }
    if (place >= job->count) {
      continue;
    }
    if (job->shape == CU2HIP_RAND_BITS) {
      ((uint32_t *)job->output)[place] = (uint32_t)values[i];
    } else if (job->is_double) {
      ((double *)job->output)[place] = values[i];
    } else {
      ((float *)job->output)[place] = (float)values[i];
    }
  }
  if ((item + 1) * job->item_size <= job->used + job->count) {
    *stream = next;
  }
}

// Steps of XORWOW's shifts and of MRG32k3a are linear maps. A jump is such a map, given by what
// it makes of each bit of the shifts, or of each of the three places in MRG32k3a's halves.
typedef struct cu2hip_rand_jump {
  int is_mrg;
  cu2hip_rand_stream images[160];
} cu2hip_rand_jump;

// XORWOW's counter stays as it is.
static inline cu2hip_rand_stream cu2hip_rand_apply(const cu2hip_rand_jump *jump,
                                                   cu2hip_rand_stream from) {
  cu2hip_rand_stream to = {{0, 0, 0, 0, 0, jump->is_mrg ? 0 : from.words[5]}};
  for (int i = 0; i < 3 && jump->is_mrg; i++) {
    for (int j = 0; j < 6; j++) {
      const uint64_t sum =
          to.words[j] + (uint64_t)from.words[i + j / 3 * 3] * jump->images[i].words[j];
      to.words[j] = (uint32_t)(j < 3 ? sum % CU2HIP_MRG_FIRST : sum % CU2HIP_MRG_SECOND);
    }
  }
  for (int i = 0; i < 160 && !jump->is_mrg; i++) {
    const uint32_t mask = 0 - (from.words[i / 32] >> i % 32 & 1);
    for (int j = 0; j < 5; j++) {
      to.words[j] ^= jump->images[i].words[j] & mask;
    }
  }
  return to;
}

static inline void cu2hip_rand_one_step(cu2hip_rand_jump *jump, int is_mrg) {
  jump->is_mrg = is_mrg;
  for (int i = 0; i < (is_mrg ? 3 : 160); i++) {
    cu2hip_rand_stream unit = {{0}};
    if (is_mrg) {
      unit.words[i] = unit.words[i + 3] = 1;
      cu2hip_rand_step_mrg(&unit);
    } else {
      unit.words[i / 32] = 1u << i % 32;
      cu2hip_rand_step_xorwow(&unit);
    }
    jump->images[i] = unit;
  }
}

static inline void cu2hip_rand_twice_as_far(cu2hip_rand_jump *jump) {
  const cu2hip_rand_jump half = *jump;
  for (int i = 0; i < (half.is_mrg ? 3 : 160); i++) {
    jump->images[i] = cu2hip_rand_apply(&half, half.images[i]);
  }
}

// Puts each stream where it stands after `items` items of one step, taken in turn. The streams of
// XORWOW are 2^67 steps apart, and those of MRG32k3a 2^76.
static inline void cu2hip_rand_place(cu2hip_rand_family family, uint64_t seed, uint64_t items,
                                     cu2hip_rand_stream *streams, unsigned count) {
  const uint64_t rounds = items / count;
  const int is_mrg = family == CU2HIP_RAND_MRG;
  if (family == CU2HIP_RAND_PHILOX) {
    for (unsigned i = 0; i < count; i++) {
      const uint64_t steps = rounds + (i < items % count);
      const cu2hip_rand_stream stream = {
          {(uint32_t)steps, (uint32_t)(steps >> 32), i, 0, (uint32_t)seed, (uint32_t)(seed >> 32)}};
      streams[i] = stream;
    }
    return;
  }
  cu2hip_rand_stream stream;
  cu2hip_rand_jump jump = {0, {{{0}}}};
  if (is_mrg) {
    cu2hip_rand_seed_mrg(seed, stream.words, stream.words + 3);
  } else {
    cu2hip_rand_seed_xorwow(seed, stream.words, stream.words + 5);
    stream.words[5] += (uint32_t)rounds * 362437;
  }
  cu2hip_rand_one_step(&jump, is_mrg);
  for (int power = 0; power < (is_mrg ? 76 : 67); power++) {
    stream = power < 64 && rounds >> power & 1 ? cu2hip_rand_apply(&jump, stream) : stream;
    cu2hip_rand_twice_as_far(&jump);
  }
  for (unsigned i = 0; i < count; i++, stream = cu2hip_rand_apply(&jump, stream)) {
    streams[i] = stream;
    if (i < items % count) {
      (void)(is_mrg ? cu2hip_rand_step_mrg(&streams[i]) : cu2hip_rand_step_xorwow(&streams[i]));
    }
  }
}

#endif

#endif
