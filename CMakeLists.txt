cmake_minimum_required(VERSION 3.21)
project(playhost VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "A host for small games as hot-reloading plugins")

option(PLAYHOST_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(PLAYHOST_WERROR "Treat warnings as errors" OFF)
option(PLAYHOST_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/Layout.cmake)
include(cmake/Targets.cmake)

add_subdirectory(sdk)
foreach(part host/base host/os host/wire host/runner host/store host/media host/dev host/game
             host/shell host/tools host/cli plugins/match3 plugins/link plugins/battle)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${part}/CMakeLists.txt)
    add_subdirectory(${part})
  endif()
endforeach()

if(EXISTS ${PROJECT_SOURCE_DIR}/synth/CMakeLists.txt)
  add_subdirectory(synth EXCLUDE_FROM_ALL)
endif()

if(PLAYHOST_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
