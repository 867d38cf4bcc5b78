// Runs a kernel: a fiber for each thread, scheduled wave by wave.
#ifndef MODEL_WAVE_H
#define MODEL_WAVE_H

#include "machine.h"

// What one block may use on the GPUs that are modelled.
constexpr u32 shared_limit = 64 * 1024;

using KernelEntry = void (*)(void **arguments);

// Returns when every thread has.
void wave_run(KernelEntry entry, void **arguments, const Launch &launch);

#endif
