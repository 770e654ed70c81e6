add_library(playhost_sdk INTERFACE)
add_library(playhost::sdk ALIAS playhost_sdk)
target_include_directories(playhost_sdk INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/include)

include(cmake/PlayhostMode.cmake)
