// HIP has no launches from device code. A kernel's launch becomes an entry in a queue, and the
// host's launch of such a kernel then starts what was queued:
//
//     child<<<grid, block>>>(x)    CU2HIP_LAUNCH_CHILD((child), grid, block)(x)
//     parent<<<grid, block>>>(x)   CU2HIP_LAUNCH_PARENT((parent), grid, block)(x)
#include "rules/spaces/device_launch.h"

#include "index/parents.h"
#include "rules/side.h"

#define HEADER COMPAT_FOLDER "/device_launch.h"
// The runtime's functions that CUDA has for the device too: those that the header has, and the
// rest.
#define PROVIDED                                                                                   \
  "cudaGetLastError cudaPeekAtLastError cudaGetErrorString cudaGetErrorName "                      \
  "cudaStreamCreateWithFlags cudaStreamDestroy cudaStreamWaitEvent cudaEventCreateWithFlags "      \
  "cudaEventRecord cudaEventDestroy cudaMalloc cudaFree cudaMemcpyAsync cudaMemsetAsync"
#define LACKING                                                                                    \
  "cudaDeviceSynchronize cudaGetDevice cudaGetDeviceCount cudaDeviceGetAttribute "                 \
  "cudaDeviceGetLimit cudaGraphLaunch"
#define HOST_LAUNCHES                                                                              \
  "cudaLaunchKernel cudaLaunchKernelEx cudaLaunchKernelExC cudaLaunchCooperativeKernel"

// The last name of `space::kernel<T>`.
static const Token *kernel_name(const Launch *launch) {
  const Token *const last = launch->open_first - 1;
  const Token *const angle = last->start[0] == '>' ? syntax_template_open(last) : NULL;
  return angle ? angle - 1 : last;
}

static bool is_for_device_pass(const RuleContext *context, const Token *token) {
  for (const Directive *branch = source_branch_at(context->source, token->start); branch;
       branch = branch->branch) {
    if (branches_of(&context->branches, branch)->device_only) {
      return true;
    }
  }
  return false;
}

static bool may_run_on_device(const RuleContext *context, const Launch *launch) {
  const Side side = side_at(context, launch->open_first);
  return side == SIDE_DEVICE ||
         (side == SIDE_BOTH &&
          !branches_host_only_at(&context->branches, launch->open_first->start));
}

// Why it cannot go through the queue, or NULL.
static const char *obstacle(const RuleContext *context, const Launch *launch) {
  const Token *const kernel = launch_kernel(launch);
  const Token *const name = kernel_name(launch);
  if (!kernel || launch_holds_directive(kernel, launch->arguments)) {
    return "Write the kernel, the <<< >>> and the arguments out in one place.";
  }
  if (!may_run_on_device(context, launch)) {
    return NULL;
  }
  if (!context->index->parents) {
    return "Spell out __global__ and __device__ on the functions that lead here, and write the "
           "launch in one of them.";
  }
  if (is_for_device_pass(context, kernel)) {
    return "Move it out of the test of __CUDA_ARCH__, since the host's code must know of it.";
  }
  return name->in_directive || parents_know_kernel(context->index->parents, token_text(name))
             ? NULL
             : "Launch one of the project's kernels by its name, and not through a pointer.";
}

static bool needs_queue(const RuleContext *context, const Launch *launch) {
  const Parents *const parents = context->index->parents;
  const Text name = token_text(kernel_name(launch));
  return parents ? may_run_on_device(context, launch) || parents_include(parents, name) ||
                       !parents_know_kernel(parents, name)
                 : side_at(context, launch->open_first) == SIDE_DEVICE;
}

bool device_launch_rewrites(const RuleContext *context, const Launch *launch) {
  return context->index->parents && needs_queue(context, launch) && !obstacle(context, launch);
}

static void rewrite(RuleContext *context, const Launch *launch) {
  rule_insert_before(context, launch_kernel(launch),
                     may_run_on_device(context, launch) ? "CU2HIP_LAUNCH_CHILD(("
                                                        : "CU2HIP_LAUNCH_PARENT((");
  rule_replace(context, launch->open_first, launch->open_last,
               token_space_before(launch->open_last + 1).length ? ")," : "), ");
  rule_replace(context, launch->close_first, launch->close_last,
               rule_format(context, "%s)", launch_own_angles(context, launch)));
  rule_need_header(context, launch->open_first, HEADER);
}

static void translate_launches(RuleContext *context) {
  for (Launch launch = {0}; launch_next(context->source, &launch);) {
    if (device_launch_rewrites(context, &launch)) {
      rewrite(context, &launch);
    } else if (needs_queue(context, &launch)) {
      rule_report(context, launch.open_first, "device-launch", SEVERITY_ERROR,
                  may_run_on_device(context, &launch)
                      ? "this launch from device code is not translated"
                      : "this kernel may launch others, which would not be started",
                  obstacle(context, &launch));
    }
  }
}

static void check_host_launch(RuleContext *context, const Token *name) {
  const Parents *const parents = context->index->parents;
  for (const Token *token = name + 2; parents && token < token_step(name + 1); token++) {
    if (parents_know_kernel(parents, token_text(token)) &&
        parents_include(parents, token_text(token))) {
      rule_report(context, token, "device-launch", SEVERITY_ERROR,
                  "this kernel may launch others, which would not be started",
                  "Launch it with <<< >>>.");
    }
  }
}

static void translate_call(RuleContext *context, const Token *name) {
  if (name[1].symbol != '(' || !name->entry || !rule_is_cuda_name(context, name)) {
    return;
  }
  const Text text = token_text(name);
  if (token_among(name, HOST_LAUNCHES)) {
    check_host_launch(context, name);
    return;
  }
  const Side side = side_at(context, name);
  if (token_among(name, PROVIDED) &&
      (side == SIDE_DEVICE || (side == SIDE_BOTH && context->index->parents))) {
    // An adapter for the host has no overload for the device.
    const char *const renamed = rule_hip_name(context, text);
    if (side == SIDE_DEVICE && renamed && text_starts_with(text_of(renamed), "cu2hip")) {
      rule_replace(context, name, name,
                   rule_format(context, "hip%.*s",
                               TEXT_ARGS(text_slice(text, strlen("cuda"), text.length))));
    }
    rule_need_header(context, name, HEADER);
  } else if (side == SIDE_DEVICE) {
    rule_report(
        context, name, "device-launch", SEVERITY_ERROR,
        rule_format(context, "HIP cannot call '%.*s' from device code", TEXT_ARGS(text)),
        token_is(name, "cudaDeviceSynchronize")
            ? "Children start when their parent has ended. Move what follows the wait into a "
              "kernel, and launch that into cudaStreamTailLaunch."
            : "Make the call on the host, and pass its result to the kernel.");
  }
}

const Rule DEVICE_LAUNCH_RULE = {.name = "device_launch",
                                 .phase = PHASE_REWRITE,
                                 .words = PROVIDED " " LACKING " " HOST_LAUNCHES,
                                 .word = translate_call,
                                 .file = translate_launches};
