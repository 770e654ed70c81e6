# find_package(playhost) gives playhost_add_mode(), the headers as playhost::sdk, and the program as
# playhost::playhost. Paths are counted from this file, so that the installed tree can be moved.
if(NOT TARGET playhost::sdk)
  get_filename_component(_playhost_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." REALPATH)

  add_library(playhost::sdk INTERFACE IMPORTED)
  set_target_properties(playhost::sdk PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${_playhost_prefix}/include")

  add_executable(playhost::playhost IMPORTED)
  set_target_properties(playhost::playhost PROPERTIES
    IMPORTED_LOCATION "${_playhost_prefix}/bin/playhost${CMAKE_EXECUTABLE_SUFFIX}")

  unset(_playhost_prefix)
endif()

include("${CMAKE_CURRENT_LIST_DIR}/PlayhostMode.cmake")
