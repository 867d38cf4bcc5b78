// hip.cmake is assets/hip.cmake, with what this project needs in place of its @SETTINGS@ line.
#include "buildfiles/cmake_edit.h"

#include "buildfiles/port_flags.h"
#include "support/embedded.h"
#include "support/path.h"

#define SETTINGS_LINE "@SETTINGS@\n"

static void add_library(Buffer *out, const BuildRow *library) {
  buffer_format(out, "\n    \"%s %s %s %s\"", *library->package ? library->package : "-",
                library->target, *library->hip ? library->hip : "amdhip64", library->name);
}

// A template includes the compat headers by a path from its own folder, and its copy lies
// elsewhere.
static void add_template_folders(Buffer *out, const Build *build) {
  buffer_add_string(
      out, "set(CU2HIP_TEMPLATE_FOLDERS # Generated sources find cu2hip_compat from these.");
  array_each (ProjectFile *const, file, &build->project->files) {
    if ((*file)->is_template && (*file)->compat_headers.count > 0) {
      buffer_format(out, "\n    [[%s]]", path_folder(build->arena, (*file)->output));
    }
  }
  buffer_add_string(out, "\n)\n");
}

static void add_settings(Buffer *out, const CmakeProject *project, const BuildNeeds *needs) {
  const Build *const build = project->build;
  if (build->architectures.count > 0) {
    buffer_format(
        out, "set(CMAKE_HIP_ARCHITECTURES \"%s\" CACHE STRING \"The AMD GPUs to build for\")\n",
        build_join(build, &build->architectures, ";"));
  }
  buffer_format(out, "set(CU2HIP_CUDA_VERSION %u.%u) # What tests of the toolkit's version see.\n",
                VERSION_ARGS(build_cuda_version(build)));
  buffer_format(out, "set(CU2HIP_CUDA_ARCHITECTURE %u%u)\n",
                VERSION_ARGS(build->options->compute_capability));
  buffer_format(out, "set(CU2HIP_STANDARD %u) # The oldest C++ that the included headers take.\n",
                needs->standard ? needs->standard : 11);
  buffer_format(out, "set(CU2HIP_HOST_USES_HIP %s) # C or C++ files include HIP's headers.\n",
                needs->hip_hosts ? "ON" : "OFF");
  buffer_add_string(
      out,
      "# As under nvcc: casts may pun types, host integers wrap, and a status may be ignored.\n"
      "set(CU2HIP_FLAGS \"" PORT_FLAGS "\" CACHE STRING \"The last flags for HIP files\")\n"
      "set(CU2HIP_HOST_FLAGS " PORT_HOST_FLAGS ")\n");
  buffer_format(out, "set(CU2HIP_USES_OPENMP %s) # HIP files have OpenMP's pragmas.\n",
                needs->uses_openmp ? "ON" : "OFF");
  buffer_add_string(out,
                    "set(CU2HIP_PROMOTED # C++ files with code that only HIP's compiler takes.");
  array_each (ProjectFile *const, file, &build->promoted) {
    buffer_format(out, "\n    [[%s]]", (*file)->output);
  }
  buffer_add_string(out, "\n)\n");
  buffer_format(out, "set(CU2HIP_DEBUGS_KERNELS %s) # The project gave nvcc -G.\n",
                project->debugs_kernels ? "ON" : "OFF");
  buffer_add_string(out, "set(CU2HIP_EXACT_MATH " EXACT_MATH ")\n");
  add_template_folders(out, build);
  StringList links = {0};
  for (size_t i = 0; i < build->tables.needs.rows.count; i++) {
    if (needs->links >> i & 1) {
      string_list_add(build->arena, &links, build->tables.needs.rows.items[i]->hip);
    }
  }
  array_each (const BuildRow *const, library, &project->libraries) {
    if (build->options->roc && *(*library)->roc) {
      string_list_add(build->arena, &links, (*library)->roc);
    }
  }
  buffer_format(
      out, "set(CU2HIP_EXTRA_LINKS \"%s\") # Libraries whose CUDA originals needed no linking.\n",
      build_join(build, &links, ";"));
  buffer_add_string(
      out,
      "# Each is: package, target, library, and the toolkit's names for it.\nset(CU2HIP_LIBRARIES");
  const BuildRow *const runtime = toolkit_library(build, text_of("cudart"));
  add_library(out, runtime);
  array_each (const BuildRow *const, library, &project->libraries) {
    if (*library != runtime) {
      add_library(out, *library);
    }
  }
  buffer_add_string(out, ")\n");
}

Text cmake_module(const CmakeProject *project, const BuildNeeds *needs) {
  const Text module = embedded_find("buildfiles/assets", text_of("hip"), ".cmake")->content;
  const size_t settings = (size_t)(strstr(module.data, SETTINGS_LINE) - module.data);
  Buffer out = {.arena = project->build->arena};
  buffer_add(&out, text_slice(module, 0, settings));
  add_settings(&out, project, needs);
  buffer_add(&out, text_from(module, settings + strlen(SETTINGS_LINE)));
  return buffer_text(&out);
}
