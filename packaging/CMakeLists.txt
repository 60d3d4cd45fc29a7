# What `cmake --install` puts where, and the packages that CPack makes of it.
# Everything is found relative to the programs, so an installation can be moved.
set(id org.mortise.Mortise)
set(private lib/mortise/shared)

function(mortise_install destination rpath)
  foreach(target IN LISTS ARGN)
    if(TARGET ${target})
      set_target_properties(${target} PROPERTIES INSTALL_RPATH "${rpath}")
      install(TARGETS ${target} DESTINATION ${destination})
    endif()
  endforeach()
endfunction()

get_target_property(plugins mortise_plugins MANUALLY_ADDED_DEPENDENCIES)
mortise_install(bin "$ORIGIN/../${private}" mortise mortise-studio)
mortise_install(${private} "$ORIGIN" mortise_core mortise_qml)
mortise_install(lib/mortise "$ORIGIN/shared" ${plugins})
install(FILES "${PROJECT_BINARY_DIR}/lib/mortise/oxidizer/libmortise_rhai.so" DESTINATION lib/mortise/oxidizer OPTIONAL)
# CMake strips only what it linked itself.
install(CODE "
  set(engine \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/lib/mortise/oxidizer/libmortise_rhai.so\")
  if(CMAKE_INSTALL_DO_STRIP AND EXISTS \"\${engine}\")
    execute_process(COMMAND \"${CMAKE_STRIP}\" \"\${engine}\")
  endif()")
install(DIRECTORY ../lua/ DESTINATION share/mortise PATTERN ".*" EXCLUDE)
install(DIRECTORY ../docs DESTINATION share/doc/mortise)
install(FILES ../README.md ../ARCHITECTURE.md ../CHANGELOG.md debian/copyright DESTINATION share/doc/mortise)

# The SDK for native mods: find_package(MortiseSdk), then link Mortise::Sdk.
include(CMakePackageConfigHelpers)
write_basic_package_version_file(MortiseSdkConfigVersion.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(DIRECTORY ../plugins/native/sdk/mortise DESTINATION include)
install(FILES MortiseSdkConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/MortiseSdkConfigVersion.cmake"
        DESTINATION share/cmake/MortiseSdk)

add_custom_command(OUTPUT mortise.1.gz mortise-studio.1.gz changelog.gz
                   COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/write-manuals" $<TARGET_FILE:mortise>
                   DEPENDS mortise write-manuals mortise-studio.1 debian/changelog)
add_custom_target(manuals ALL DEPENDS mortise.1.gz)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/mortise.1.gz" DESTINATION share/man/man1)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/changelog.gz" DESTINATION share/doc/mortise)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME mortise)
if(MORTISE_STUDIO)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/mortise-studio.1.gz" DESTINATION share/man/man1)
  install(FILES ${id}.desktop DESTINATION share/applications)
  install(FILES ${id}.metainfo.xml DESTINATION share/metainfo)
  install(FILES ${id}.xml DESTINATION share/mime/packages)
  # In the studio the logo takes the theme's colour; a desktop needs one of its own.
  file(READ ../app/studio/icons/logo.svg logo)
  string(REPLACE currentColor "#3f5fdb" logo "${logo}")
  file(CONFIGURE OUTPUT ${id}.svg CONTENT "${logo}")
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${id}.svg" DESTINATION share/icons/hicolor/scalable/apps)
endif()

# What dpkg-shlibdeps cannot see, as Qt loads it at run time.
file(STRINGS ../tools/packages/build loaded REGEX "^(qml6-module-|qt6-qpa-plugins|fonts-inter)")
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME mortise)
set(CPACK_PACKAGE_CONTACT "Mortise maintainers <maintainers@mortise.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "mod manager and dependency IDE")
set(CPACK_PACKAGE_DESCRIPTION "Mortise draws, checks, runs and manages folders of game mods that provide\nand use typed services. It has a desktop program and a command line.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
include(CPack)
