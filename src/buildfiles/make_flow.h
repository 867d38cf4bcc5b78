// Works out what the variables of makefiles that belong together hold, and which of them reach
// nvcc. Order and conditions are ignored: a variable may hold anything that is assigned to it
// anywhere.
#ifndef CU2HIP_BUILDFILES_MAKE_FLOW_H
#define CU2HIP_BUILDFILES_MAKE_FLOW_H

#include "buildfiles/make_syntax.h"

// What a word may expand to.
typedef enum {
  HOLDS_NVCC = 1 << 0,
  HOLDS_HOST_COMPILER = 1 << 1,
  HOLDS_CUDA_SOURCE = 1 << 2,
  HOLDS_CXX_SOURCE = 1 << 3,
  HOLDS_C_SOURCE = 1 << 4,
  HOLDS_OBJECT = 1 << 5, // or a library's file
  HOLDS_ARCH = 1 << 6,   // outside any condition
  HOLDS_CXX_STANDARD = 1 << 7,
  HOLDS_NO_LINK = 1 << 8,  // -c, -E and the like
  HOLDS_LANGUAGE = 1 << 9, // -x
  HOLDS_HIP_PLATFORM = 1 << 10,
  HOLDS_ROCM_FOLDER = 1 << 11, // a -L of the toolkit's or ROCm's
  HOLDS_TOOLKIT_LIBRARY = 1 << 12,
  HOLDS_FAST_MATH = 1 << 13,
  HOLDS_LTO = 1 << 14,
  HOLDS_OPENMP = 1 << 15,
  HOLDS_OLD_STANDARD = 1 << 16,     // before C++17
  HOLDS_DEFAULT_COMPILER = 1 << 17, // CC or CXX, which only some branches set
  HOLDS_LOW_LEVEL = 1 << 18,        // -O0 and its like, which nvcc gave to the host alone
  HOLDS_DEVICE_DEBUG = 1 << 19,     // -G
  HOLDS_GPU_FAST_MATH = 1 << 20,
  HOLDS_EXACT_MATH = 1 << 21, // --ftz, --prec-div or --prec-sqrt
  HOLDS_SOURCE = HOLDS_CUDA_SOURCE | HOLDS_CXX_SOURCE | HOLDS_C_SOURCE,
  HOLDS_FILE = HOLDS_SOURCE | HOLDS_OBJECT,
} Holds;

typedef struct {
  ARRAY(const MakeStatement *) assignments;
  unsigned holds;
  unsigned references;
  unsigned arch_references; // those that are the whole value of an -arch
  bool is_known;            // `holds` is, or is being, worked out
  bool reaches_nvcc;
  bool is_toolkit_root;
  bool is_gpu_list; // and only -arch reads it
} MakeVariable;

// One command of a recipe or of $(shell), from its compiler on.
typedef struct {
  Words words;
  unsigned tool;  // HOLDS_NVCC, HOLDS_HOST_COMPILER, both or neither
  unsigned holds; // of its arguments, the output file apart
} MakeCommand;

typedef ARRAY(MakeCommand) MakeCommands;

typedef struct {
  const Build *build;
  Map variables; // name: MakeVariable
  bool has_rdc;
  bool runs_compiler;
  bool names_toolkit; // nvcc or one of its libraries is spelled out
  unsigned compiled;  // the kinds of source that some recipe compiles
} MakeFlow;

// `files` is a list of `count` parsed files.
MakeFlow make_flow(const Build *build, const MakeStatements *const *files, size_t count);

MakeVariable *make_variable(MakeFlow *flow, Text name);
// `rule` gives $< and $^ their meaning. It may be NULL.
unsigned make_holds(MakeFlow *flow, Text text, const MakeStatement *rule);
// Leaves out those that only print.
MakeCommands make_commands(MakeFlow *flow, Text text, const MakeStatement *rule);

#endif
