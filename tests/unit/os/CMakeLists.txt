# The tests here run on every platform, and those in posix/ on Linux.
add_library(os_support OBJECT support.c)
target_include_directories(os_support PUBLIC . ..)
target_link_libraries(os_support PUBLIC host_os PkgConfig::CMOCKA)

add_executable(os_helper helper.c)
target_link_libraries(os_helper PRIVATE host_os)
set_target_properties(os_helper PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PLAYHOST_TREE}/unit)

# A library for the helper to load, built as by hand: with none of the project's options.
function(os_subject name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;OPTIONS")
  add_library(${name} MODULE ${arg_SOURCES})
  target_compile_options(${name} PRIVATE -g -O0 -UNDEBUG -U_FORTIFY_SOURCE ${arg_OPTIONS})
  target_link_options(${name} PRIVATE ${arg_OPTIONS})
  target_include_directories(${name} PRIVATE .)
  set_target_properties(${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PLAYHOST_TREE}/unit)
  add_dependencies(os_helper ${name})
endfunction()

function(os_test name source)
  playhost_unit_test(os_${name} SOURCES ${source} LIBRARIES os_support ${ARGN})
  add_dependencies(test_os_${name} os_helper)
endfunction()

os_subject(mistakes SOURCES mistakes.c OPTIONS -fno-stack-protector)
os_subject(names SOURCES names.c)
foreach(topic path file watch child library fault)
  os_test(${topic} test_${topic}.c)
endforeach()
os_test(system test_system.c host_os_font)

if(NOT WIN32)
  enable_language(CXX)
  add_subdirectory(posix)
endif()
