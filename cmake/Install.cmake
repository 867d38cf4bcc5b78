# `cmake --install`, and `cpack` for a .deb and a tarball. Everything that the program needs is
# compiled into it; libclang is loaded at run time.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

add_executable(write-manual src/tools/write_manual.c)
target_link_libraries(write-manual PRIVATE cu2hip_core)
set(share ${PROJECT_BINARY_DIR}/share)
file(MAKE_DIRECTORY ${share})
add_custom_command(OUTPUT ${share}/cu2hip.1 ${share}/cu2hip.bash ${share}/_cu2hip
                   COMMAND write-manual ${share}/cu2hip.1 ${share}/cu2hip.bash ${share}/_cu2hip
                   DEPENDS write-manual VERBATIM)
add_custom_target(manual ALL DEPENDS ${share}/cu2hip.1)

# Paths between installed files are relative, so that the tarball works wherever it is unpacked.
set(config_folder ${CMAKE_INSTALL_DATADIR}/cmake/cu2hip)
set(hipify_folder ${CMAKE_INSTALL_LIBEXECDIR}/cu2hip)
file(RELATIVE_PATH config_to_program ${CMAKE_INSTALL_FULL_DATADIR}/cmake/cu2hip ${CMAKE_INSTALL_FULL_BINDIR}/cu2hip)
file(RELATIVE_PATH hipify_to_program ${CMAKE_INSTALL_FULL_LIBEXECDIR}/cu2hip ${CMAKE_INSTALL_FULL_BINDIR}/cu2hip)
set(port_flags_header ${PROJECT_SOURCE_DIR}/src/buildfiles/port_flags.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${port_flags_header})
file(STRINGS ${port_flags_header} port_flags REGEX "^#define PORT_FLAGS ")
string(REGEX REPLACE "^.*\"(.*)\"$" "\\1" port_flags "${port_flags}")
configure_file(cmake/cu2hipConfig.cmake.in ${share}/cu2hipConfig.cmake @ONLY)
write_basic_package_version_file(${share}/cu2hipConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)

install(TARGETS cu2hip)
install(FILES ${share}/cu2hipConfig.cmake ${share}/cu2hipConfigVersion.cmake DESTINATION ${config_folder})
install(FILES ${share}/cu2hip.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${share}/cu2hip.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME cu2hip)
# Debian's zsh reads the first below /usr, and every zsh reads the second below /usr/local.
install(FILES ${share}/_cu2hip DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES ${share}/_cu2hip DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
# Not on PATH, where they would hide ROCm's own.
foreach(name hipify-perl hipify-clang)
  file(CREATE_LINK ${hipify_to_program} ${share}/${name} SYMBOLIC)
  install(FILES ${share}/${name} DESTINATION ${hipify_folder})
endforeach()

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The cu2hip authors" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION "Translates a CUDA project to HIP, build files included, so that it builds for AMD GPUs.
What cannot be translated is reported at its line. It needs neither CUDA nor ROCm.")
set(CPACK_PACKAGE_FILE_NAME cu2hip-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see what is loaded with dlopen. A parse reads clang's own headers and those
# of the C++ library.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libclang1-${libclang_version}, libclang-common-${libclang_version}-dev, libstdc++-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS git)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS hipcc)
include(CPack)
