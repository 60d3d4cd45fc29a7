# What a package for Linux holds besides: manuals, desktop files, and its dependencies.
add_custom_command(OUTPUT mortise.1.gz mortise-studio.1.gz changelog.gz
                   COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/write-manuals" $<TARGET_FILE:mortise>
                   DEPENDS mortise write-manuals mortise-studio.1 debian/changelog)
add_custom_target(manuals ALL DEPENDS mortise.1.gz)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/mortise.1.gz" DESTINATION share/man/man1)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/mortise.1.gz" DESTINATION share/man/man1 RENAME mortise-factorio.1.gz)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/changelog.gz" DESTINATION share/doc/mortise)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME mortise)
if(MORTISE_STUDIO)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/mortise-studio.1.gz" DESTINATION share/man/man1)
  install(FILES ${id}.desktop DESTINATION share/applications)
  install(FILES ${id}.metainfo.xml DESTINATION share/metainfo)
  install(FILES ${id}.xml DESTINATION share/mime/packages)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${id}.svg" DESTINATION share/icons/hicolor/scalable/apps)
endif()

# What dpkg-shlibdeps cannot see, as Qt loads it at run time.
file(STRINGS ../tools/packages/build loaded REGEX "^(qml6-module-|qt6-qpa-plugins|fonts-inter)")
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_GENERATOR DEB TGZ)
