// This knows the toolkit's folders by their usual paths and variable names, since the toolkit
// itself may not be on the machine.
#include "buildfiles/toolkit.h"

bool toolkit_is_nvcc(Text word) {
  Text name = text_file_name(text_unquoted(word));
  // A variable may end in the slash: $(CUDA_BIN)nvcc.
  for (size_t at = name.length; at > 0; at--) {
    if (is_one_of(name.data[at - 1], ")}")) {
      name = text_from(name, at);
      break;
    }
  }
  return text_among(name, "nvcc nvcc.exe");
}

bool toolkit_is_root_name(Text name) {
  return text_among(name,
                    "CUDA_PATH CUDA_HOME CUDA_ROOT CUDA_DIR CUDADIR CUDAPATH CUDAHOME CUDAROOT "
                    "CUDA_INSTALL_PATH CUDA_INSTALL_DIR CUDA_ROOT_DIR CUDA_TOOLKIT "
                    "CUDA_TOOLKIT_PATH CUDA_TOOLKIT_ROOT CUDATOOLKIT_HOME CUDA_PREFIX "
                    "CUDA_TOOLKIT_ROOT_DIR CUDAToolkit_ROOT");
}

// The name after the slash at `at`, which may hold references; empty where no slash is there.
static Text folder_at(Text text, size_t at) {
  if (at >= text.length || text.data[at] != '/') {
    return (Text){text.data, 0};
  }
  size_t end = at + 1;
  for (unsigned depth = 0; end < text.length; end++) {
    const char character = text.data[end];
    if (is_one_of(character, "({")) {
      depth++;
    } else if (depth && is_one_of(character, ")}")) {
      depth--;
    } else if (!depth && !is_name_character(character) && !is_one_of(character, ".-+$*")) {
      break;
    }
  }
  return text_slice(text, at + 1, end);
}

static bool is_version(Text text) {
  return text.length > 0 && is_one_of(text.data[0], "0123456789$*");
}

size_t toolkit_root_length(Text text) {
  if (text_starts_with(text, "/home/") || text_starts_with(text, "/usr/include/")) {
    return 0;
  }
  size_t at = 0;
  for (Text name = folder_at(text, 0); name.length > 0; name = folder_at(text, at)) {
    const bool is_first = at == 0;
    at += 1 + name.length;
    if (is_first &&
        !text_among(name, "usr opt Developer apps sw software soft auto cm share shared")) {
      return 0;
    }
    if (text_among(name, "cuda CUDA nvidia-cuda-toolkit") ||
        (text_starts_with(name, "cuda") &&
         is_version(text_from(name, text_starts_with(name, "cuda-") ? 5 : 4)))) {
      const Text next = folder_at(text, at);
      at += is_version(next) ? 1 + next.length : 0;
      return text_is(folder_at(text, at), "cuda") ? at + strlen("/cuda") : at;
    }
  }
  return 0;
}

const BuildRow *toolkit_library(const Build *build, Text name) {
  static const char *const ENDINGS[] = {"_static_nocallback", "_static"};
  for (size_t i = 0; i < countof(ENDINGS); i++) {
    name.length -= text_ends_with(name, ENDINGS[i]) ? strlen(ENDINGS[i]) : 0;
  }
  return build_table_find(&build->tables.libraries, name);
}

void toolkit_report_link(const BuildFile *file, Text place, const BuildRow *library) {
  if (string_is(library->fidelity, "none")) {
    changes_report(file->changes, place, "build-library", SEVERITY_WARNING,
                   string_format(file->build->arena,
                                 "'%.*s' has no counterpart in ROCm, and is left out",
                                 TEXT_ARGS(place)),
                   library->note);
  }
}

void toolkit_add_links(const Build *build, const BuildRow *library, const char *prefix,
                       StringList *words) {
  // With --roc, what rocBLAS lacks still comes from hipBLAS.
  const char *const links[] = {library->hip, build->options->roc ? library->roc : ""};
  for (size_t i = 0; i < countof(links); i++) {
    if (*links[i]) {
      array_push(build->arena, words, string_format(build->arena, "%s%s", prefix, links[i]));
    }
  }
}

// Adds ROCm's folder for the toolkit's at `at`. Returns where the rest of the path starts.
static size_t add_subfolder(Buffer *out, Text word, size_t at) {
  if (text_is(folder_at(word, at), "targets")) {
    const size_t below = at + strlen("/targets/") + folder_at(word, at + strlen("/targets")).length;
    at = folder_at(word, below).length ? below : at;
  }
  const Text name = folder_at(word, at);
  if (text_among(name, "lib lib64 lib32") || text_starts_with(name, "lib$")) {
    buffer_add_string(out, "/lib");
    at += 1 + name.length;
    const Text below = folder_at(word, at);
    at += text_among(below, "stubs x64") ? 1 + below.length : 0;
  }
  return at;
}

static bool starts_path(Text word, size_t at) {
  return at == 0 || is_one_of(word.data[at - 1], "=,:;\"'( ") ||
         text_ends_with(text_slice(word, 0, at), "-I") ||
         text_ends_with(text_slice(word, 0, at), "-L") ||
         text_ends_with(text_slice(word, 0, at), "-isystem");
}

// Adds ROCm's file for a libNAME.so or libNAME.a at `at`. Returns its length, or 0.
static size_t add_library_file(const BuildFile *file, Buffer *out, Text word, size_t at,
                               Text place) {
  const Text name = text_name_at(word, at);
  const Text extension = text_name_at(word, at + name.length + (at + name.length < word.length));
  const BuildRow *const library =
      text_starts_with(name, "lib") ? toolkit_library(file->build, text_from(name, 3)) : NULL;
  if (!library || !text_among(extension, "so a") || word.data[at + name.length] != '.' ||
      // libcuda.a can only be the project's own.
      text_is(text_span(name, extension), "libcuda.a") ||
      !build_report_row(file, place, "build-library", library)) {
    return 0;
  }
  buffer_format(out, "lib%s.so", *library->hip ? library->hip : "amdhip64");
  size_t end = at + name.length + 1 + extension.length;
  while (end + 1 < word.length && word.data[end] == '.' &&
         is_one_of(word.data[end + 1], "0123456789")) {
    end += 1 + text_name_at(word, end + 1).length;
  }
  return end - at;
}

// The length of the toolkit's folder at `at`, where what follows has a place in ROCm.
static size_t root_at(const BuildFile *file, const ToolkitStyle *style, Text word, size_t at,
                      Text place) {
  const bool is_reference = word.data[at] == '$';
  const Text rest = text_from(word, at);
  const size_t length = !is_reference           ? toolkit_root_length(rest)
                        : style->root_reference ? style->root_reference(style->context, rest)
                                                : 0;
  const Text below = folder_at(rest, length);
  if (length == 0 || (is_reference && below.length == 0)) {
    return 0;
  }
  if (text_among(below, "samples sdk SDK common extras nvvm")) {
    changes_report(
        file->changes, place, "build-path", SEVERITY_WARNING,
        string_format(file->build->arena, "ROCm has no folder like the toolkit's '%.*s'",
                      TEXT_ARGS(below)),
        "If the build takes headers from there, copy them into the project and translate again.");
    return 0;
  }
  return length;
}

const char *toolkit_rewrite(const BuildFile *file, const ToolkitStyle *style, Text word,
                            Text place) {
  if (!memchr(word.data, '/', word.length) && !text_contains(word, "nvcc") &&
      !text_contains(word, "lib")) {
    return NULL;
  }
  const Text bare = text_unquoted(word);
  if (toolkit_is_nvcc(bare) && bare.data[0] == '/' && !toolkit_root_length(bare)) {
    return string_format(file->build->arena, "%s/bin/hipcc", style->rocm);
  }
  Buffer out = {.arena = file->build->arena};
  for (size_t at = 0; at < word.length;) {
    const bool starts_name =
        at == 0 || !(is_name_character(word.data[at - 1]) || is_one_of(word.data[at - 1], "-.({"));
    const Text rest = text_from(word, at);
    const size_t root = is_one_of(word.data[at], "/$") && starts_path(word, at)
                            ? root_at(file, style, word, at, place)
                            : 0;
    const size_t library =
        starts_name && word.data[at] == 'l' ? add_library_file(file, &out, word, at, place) : 0;
    if (root > 0) {
      buffer_add_string(&out, style->rocm);
      at = add_subfolder(&out, word, at + root);
    } else if (library > 0) {
      at += library;
    } else if (starts_name && text_among(text_span(rest, bare), "nvcc nvcc.exe")) {
      buffer_add_string(&out, "hipcc");
      at += strlen("nvcc");
    } else {
      buffer_add_char(&out, word.data[at++]);
    }
  }
  const Text result = buffer_text(&out);
  return text_equal(result, word) ? NULL : result.data;
}
