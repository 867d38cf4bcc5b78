cmake_minimum_required(VERSION 3.22)
project(cu2hip VERSION 0.1.0 DESCRIPTION "CUDA-to-HIP source translator" LANGUAGES C)

option(CU2HIP_WERROR "Treat compiler warnings as errors" OFF)
option(CU2HIP_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(CU2HIP_TESTS "Build the unit tests and the maintainer's tools" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wwrite-strings
                    -Wstrict-prototypes -Wmissing-prototypes -Wvla)
if(CU2HIP_WERROR)
  add_compile_options(-Werror)
endif()
if(CU2HIP_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

# The lexer and the rules call small functions of other files for every token.
include(CheckIPOSupported)
check_ipo_supported(RESULT has_link_time_optimisation)
if(NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ${has_link_time_optimisation})
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)
pkg_check_modules(XXHASH REQUIRED libxxhash)

include(cmake/Libclang.cmake)

# Each folder of src is a library, and may include only the layers before it. The compiler enforces
# that: a layer's include path has a link to its own folder and to the earlier ones, and not src.
set(layers support changes mapping lex command project index sema ptx rules buildfiles port report
           check verify hipify cli)
set(earlier_layer "")
foreach(layer IN LISTS layers)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${layer}/*.c)
  list(FILTER sources EXCLUDE REGEX "/src/cli/main\\.c$")
  set(view ${PROJECT_BINARY_DIR}/layers/${layer}/src)
  file(MAKE_DIRECTORY ${view})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${layer} ${view}/${layer} SYMBOLIC)
  add_library(cu2hip_${layer} STATIC ${sources})
  target_include_directories(cu2hip_${layer} PUBLIC ${view})
  target_link_libraries(cu2hip_${layer} PUBLIC ${earlier_layer})
  set(earlier_layer cu2hip_${layer})
endforeach()
# Everything but main(), so that tests and tools link what the command runs.
add_library(cu2hip_core ALIAS cu2hip_cli)

target_compile_definitions(cu2hip_support PUBLIC CU2HIP_VERSION="${PROJECT_VERSION}")
target_include_directories(cu2hip_support SYSTEM PRIVATE ${XXHASH_INCLUDE_DIRS})
target_link_libraries(cu2hip_support PUBLIC Threads::Threads PkgConfig::INIH m)
target_link_libraries(cu2hip_command PUBLIC PkgConfig::JANSSON)
target_compile_definitions(cu2hip_sema PRIVATE CU2HIP_LIBCLANG_PATH="${libclang_path}")
target_include_directories(cu2hip_sema SYSTEM PUBLIC ${LIBCLANG_INCLUDE_DIR})
target_link_libraries(cu2hip_sema PUBLIC ${CMAKE_DL_LIBS})

add_executable(embed src/tools/embed.c)
target_link_libraries(embed PRIVATE cu2hip_support)
# The compat headers include each other by bare names, so they only compile from one flat folder.
# That is how they are embedded and written to the output, and the build keeps such a copy for tools.
file(GLOB_RECURSE compat_headers CONFIGURE_DEPENDS src/compat/*.h)
file(GLOB_RECURSE other_embedded_files CONFIGURE_DEPENDS
     src/rules/docs/*.md src/*/assets/* src/sema/prelude/* mappings/build/*.tsv
     mappings/run-names.txt)
set(flat_compat_folder ${PROJECT_BINARY_DIR}/cu2hip_compat)
foreach(path IN LISTS compat_headers other_embedded_files)
  file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR}/src ${path})
  string(REGEX REPLACE "^compat/.*/" "compat/" name ${name})
  list(APPEND embedded_files ${name}=${path})
endforeach()
add_custom_command(OUTPUT embedded_files.c
                   COMMAND embed embedded_files.c ${embedded_files}
                   COMMAND ${CMAKE_COMMAND} -E rm -rf ${flat_compat_folder}
                   COMMAND ${CMAKE_COMMAND} -E make_directory ${flat_compat_folder}
                   COMMAND ${CMAKE_COMMAND} -E copy ${compat_headers} ${flat_compat_folder}
                   DEPENDS embed ${compat_headers} ${other_embedded_files} VERBATIM)
# These belong to support, but the program that embeds them links that library.
target_sources(cu2hip_changes PRIVATE embedded_files.c)

add_executable(compile-mappings src/tools/compile_mappings.c src/mapping/index.c
                                src/mapping/parser.c src/mapping/table.c)
target_include_directories(compile-mappings PRIVATE ${PROJECT_BINARY_DIR}/layers/mapping/src)
target_link_libraries(compile-mappings PRIVATE cu2hip_support)
file(GLOB derived_tables CONFIGURE_DEPENDS mappings/*.tsv)
file(GLOB adapter_tables CONFIGURE_DEPENDS mappings/adapters/*.tsv)
add_custom_command(OUTPUT builtin_mappings.c
                   COMMAND compile-mappings builtin_mappings.c ${derived_tables} --over ${adapter_tables}
                   DEPENDS compile-mappings ${derived_tables} ${adapter_tables} VERBATIM)
target_sources(cu2hip_mapping PRIVATE builtin_mappings.c)

add_executable(cu2hip src/cli/main.c)
target_link_libraries(cu2hip PRIVATE cu2hip_core)
include(cmake/Install.cmake)

# Under HIPIFY's names, in a folder that a build can put on its PATH.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/hipify)
foreach(name hipify-perl hipify-clang)
  file(CREATE_LINK ../cu2hip ${PROJECT_BINARY_DIR}/hipify/${name} SYMBOLIC)
endforeach()

if(CU2HIP_TESTS)
  pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)
  file(GLOB unit_sources CONFIGURE_DEPENDS tests/unit/*.c)
  add_executable(unit-tests ${unit_sources})
  target_compile_definitions(unit-tests PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
  target_link_libraries(unit-tests PRIVATE cu2hip_core PkgConfig::CRITERION)
  # Compiled and not linked, so that the linter has their flags and none goes stale.
  file(GLOB fuzz_sources CONFIGURE_DEPENDS tests/fuzz/*.c)
  add_library(fuzz-entries OBJECT ${fuzz_sources})
  target_link_libraries(fuzz-entries PRIVATE cu2hip_core)

  # A sanitizer must be the first library of a process, and notes crashes itself.
  if(NOT CU2HIP_SANITIZE)
    add_library(watch-crashes MODULE tests/watch/crashes.c)
  endif()

  # The derived tables are reproducible with one version of libclang, so the tool asks for that one.
  find_library(DERIVE_LIBCLANG clang PATHS /usr/lib/llvm-19/lib NO_DEFAULT_PATH)
  if(DERIVE_LIBCLANG)
    get_filename_component(llvm_libraries ${DERIVE_LIBCLANG} DIRECTORY)
    file(GLOB derive_sources CONFIGURE_DEPENDS src/derive/*.c)
    add_executable(derive-mappings ${derive_sources})
    target_compile_definitions(derive-mappings PRIVATE CLANG_RESOURCE_FOLDER="${llvm_libraries}/clang/19"
                                                       FLAT_COMPAT_FOLDER="${flat_compat_folder}")
    target_include_directories(derive-mappings PRIVATE src)
    target_include_directories(derive-mappings SYSTEM BEFORE PRIVATE ${llvm_libraries}/../include)
    target_link_libraries(derive-mappings PRIVATE cu2hip_core ${DERIVE_LIBCLANG})
  endif()
endif()
