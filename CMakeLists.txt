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

# Only libclang's headers are needed to build: the library is loaded at the first question.
file(GLOB llvm_include_folders /usr/lib/llvm-*/include)
list(SORT llvm_include_folders COMPARE NATURAL)
find_path(LIBCLANG_INCLUDE_DIR clang-c/Index.h HINTS ${llvm_include_folders} REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS src/support/*.c)
add_library(cu2hip_support STATIC ${support_sources})
target_include_directories(cu2hip_support PUBLIC src)
target_include_directories(cu2hip_support SYSTEM PRIVATE ${XXHASH_INCLUDE_DIRS})
target_link_libraries(cu2hip_support PUBLIC Threads::Threads)

add_executable(embed src/tools/embed.c)
target_link_libraries(embed PRIVATE cu2hip_support)
# The compat headers include each other by bare names, so they only compile from one flat folder.
# That is how they are embedded and written to the output, and the build keeps such a copy for tools.
file(GLOB_RECURSE compat_headers CONFIGURE_DEPENDS src/compat/*.h)
file(GLOB_RECURSE other_embedded_files CONFIGURE_DEPENDS
     src/rules/docs/*.md src/*/assets/* src/sema/prelude/* mappings/build/*.tsv)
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

add_executable(compile-mappings src/tools/compile_mappings.c src/mapping/index.c
                                src/mapping/parser.c src/mapping/table.c)
target_link_libraries(compile-mappings PRIVATE cu2hip_support)
file(GLOB derived_tables CONFIGURE_DEPENDS mappings/*.tsv)
file(GLOB adapter_tables CONFIGURE_DEPENDS mappings/adapters/*.tsv)
add_custom_command(OUTPUT builtin_mappings.c
                   COMMAND compile-mappings builtin_mappings.c ${derived_tables} --over ${adapter_tables}
                   DEPENDS compile-mappings ${derived_tables} ${adapter_tables} VERBATIM)

# Everything but main(), so that tests and tools link what the command runs.
file(GLOB core_sources CONFIGURE_DEPENDS src/*/*.c)
list(FILTER core_sources EXCLUDE REGEX "/src/(derive|support|tools)/[^/]*$|/src/cli/main\\.c$")
add_library(cu2hip_core STATIC ${core_sources} builtin_mappings.c embedded_files.c)
target_compile_definitions(cu2hip_core PUBLIC CU2HIP_VERSION="${PROJECT_VERSION}")
target_include_directories(cu2hip_core SYSTEM PUBLIC ${LIBCLANG_INCLUDE_DIR})
target_link_libraries(cu2hip_core PUBLIC cu2hip_support PkgConfig::JANSSON PkgConfig::INIH
                                         ${CMAKE_DL_LIBS} m)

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

  # The derived tables are reproducible with one version of libclang, so the tool asks for that one.
  find_library(DERIVE_LIBCLANG clang PATHS /usr/lib/llvm-19/lib NO_DEFAULT_PATH)
  if(DERIVE_LIBCLANG)
    get_filename_component(llvm_libraries ${DERIVE_LIBCLANG} DIRECTORY)
    file(GLOB derive_sources CONFIGURE_DEPENDS src/derive/*.c)
    add_executable(derive-mappings ${derive_sources})
    target_compile_definitions(derive-mappings PRIVATE CLANG_RESOURCE_FOLDER="${llvm_libraries}/clang/19"
                                                       FLAT_COMPAT_FOLDER="${flat_compat_folder}")
    target_include_directories(derive-mappings SYSTEM BEFORE PRIVATE ${llvm_libraries}/../include)
    target_link_libraries(derive-mappings PRIVATE cu2hip_core ${DERIVE_LIBCLANG})
  endif()
endif()
