# Chooses the libclang that the program loads with dlopen when it has a unit to parse. It is never
# linked, since most runs of `check` need no parse and loading it would cost more than they do.
# This sets libclang_path, libclang_version and LIBCLANG_INCLUDE_DIR.
set(CU2HIP_LIBCLANG_PATH "" CACHE FILEPATH "The libclang to load (default: 19, else a later one that is installed)")

if(CU2HIP_LIBCLANG_PATH)
  set(libclang_found ${CU2HIP_LIBCLANG_PATH})
else()
  foreach(version RANGE 19 30)
    list(APPEND libclang_names clang-${version})
  endforeach()
  find_library(libclang_found NAMES ${libclang_names} clang NO_CACHE)
endif()
if(NOT EXISTS "${libclang_found}")
  message(FATAL_ERROR "There is no libclang (${libclang_found}). Install libclang-19-dev, or name the "
                      "library of version 19 or later with -DCU2HIP_LIBCLANG_PATH=FILE.")
endif()
file(REAL_PATH ${libclang_found} libclang_path)

# Debian calls the file libclang-19.so.19, and LLVM calls it libclang.so.19.1.7.
string(REGEX MATCH "libclang(-|\\.so\\.)([0-9]+)[^/]*$" libclang_name ${libclang_path})
set(libclang_version "${CMAKE_MATCH_2}")
if(NOT CU2HIP_LIBCLANG_PATH AND NOT libclang_version GREATER_EQUAL 19)
  message(FATAL_ERROR "${libclang_path} is older than version 19. Install libclang-19-dev, or name a "
                      "later library with -DCU2HIP_LIBCLANG_PATH=FILE.")
endif()

get_filename_component(libclang_folder ${libclang_path} DIRECTORY)
find_path(LIBCLANG_INCLUDE_DIR clang-c/Index.h REQUIRED NO_CACHE
          HINTS /usr/lib/llvm-${libclang_version}/include ${libclang_folder}/../include)
