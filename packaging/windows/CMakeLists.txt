# The icon is committed, since a cross build could not run its generator. This target makes it again.
add_executable(icon_maker EXCLUDE_FROM_ALL icon.c)
target_link_libraries(icon_maker PRIVATE host_media PkgConfig::SDL)
add_custom_target(icon VERBATIM
  COMMAND icon_maker ${PROJECT_SOURCE_DIR}/assets/icon.svg ${CMAKE_CURRENT_SOURCE_DIR}/playhost.ico)
