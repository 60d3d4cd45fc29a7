# What `cmake --install` puts where, and the packages that CPack makes of it.
# Everything is found relative to the programs, so an installation can be moved.
set(id org.mortise.Mortise)
set(private lib/mortise/shared)

function(mortise_install destination rpath)
  foreach(target IN LISTS ARGN)
    if(TARGET ${target})
      # CMake would pad the build's own path with empty entries, and those load libraries from the current folder.
      set_target_properties(${target} PROPERTIES INSTALL_RPATH "${rpath}" INSTALL_RPATH_USE_LINK_PATH ON
                            BUILD_WITH_INSTALL_RPATH ON)
      install(TARGETS ${target} RUNTIME DESTINATION bin LIBRARY DESTINATION ${destination}
              ARCHIVE DESTINATION lib COMPONENT linking EXCLUDE_FROM_ALL)
    endif()
  endforeach()
endfunction()

get_target_property(plugins mortise_plugins MANUALLY_ADDED_DEPENDENCIES)
list(REMOVE_ITEM plugins http)
mortise_install(bin "$ORIGIN/../${private}" mortise mortise-studio mortise-factorio)
mortise_install(${private} "$ORIGIN" mortise_core mortise_qml)
mortise_install(lib/mortise "$ORIGIN/shared" ${plugins})
mortise_install(lib/mortise/network "$ORIGIN/../shared" http)
install(FILES "${PROJECT_BINARY_DIR}/lib/mortise/oxidizer/libmortise_rhai.so" DESTINATION lib/mortise/oxidizer OPTIONAL)
# CMake strips only what it linked itself.
install(CODE "
  set(engine \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/lib/mortise/oxidizer/libmortise_rhai.so\")
  if(CMAKE_INSTALL_DO_STRIP AND EXISTS \"\${engine}\")
    execute_process(COMMAND \"${CMAKE_STRIP}\" \"\${engine}\")
  endif()")
install(DIRECTORY ../lua/ DESTINATION share/mortise PATTERN ".*" EXCLUDE)
install(DIRECTORY ../docs DESTINATION share/doc/mortise)
install(FILES ../README.md ../ARCHITECTURE.md ../CONTRIBUTING.md ../CHANGELOG.md debian/copyright DESTINATION share/doc/mortise)

# The SDK for native mods: find_package(MortiseSdk), then link Mortise::Sdk.
include(CMakePackageConfigHelpers)
write_basic_package_version_file(MortiseSdkConfigVersion.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(DIRECTORY ../plugins/native/sdk/mortise DESTINATION include)
install(FILES MortiseSdkConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/MortiseSdkConfigVersion.cmake"
        DESTINATION share/cmake/MortiseSdk)

# In the studio the logo takes the theme's colour; a desktop needs one of its own.
file(READ ../app/studio/icons/logo.svg logo)
string(REPLACE currentColor "#3f5fdb" logo "${logo}")
file(CONFIGURE OUTPUT ${id}.svg CONTENT "${logo}")

if(WIN32)
  include(windows/Package.cmake)
else()
  include(Linux.cmake)
endif()
set(CPACK_PACKAGE_NAME mortise)
set(CPACK_PACKAGE_CONTACT "Mortise maintainers <maintainers@mortise.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "mod manager and dependency IDE")
set(CPACK_PACKAGE_DESCRIPTION "Mortise draws, checks, runs and manages folders of game mods that provide\nand use typed services. It has a desktop program and a command line.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
include(CPack)
