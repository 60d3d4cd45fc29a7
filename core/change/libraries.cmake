# xxHash is compiled into Fingerprint.cpp from its header, so there is nothing to link.
pkg_check_modules(XxHash REQUIRED libxxhash)
target_include_directories(core_change SYSTEM PRIVATE ${XxHash_INCLUDE_DIRS})
