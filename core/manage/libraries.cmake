target_link_libraries(core_manage PRIVATE PkgConfig::Archive)
