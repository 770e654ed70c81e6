# Each bench_NAME.c is a program, built only on request: as the target bench_NAME, or with all the
# others as `benchmarks`. A bench_NAME.cmake beside it may add sources and libraries to that target.
add_library(bench STATIC EXCLUDE_FROM_ALL bench.c)
target_link_libraries(bench PUBLIC host_os m)
target_include_directories(bench PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(bench PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_custom_target(benchmarks)
file(GLOB sources CONFIGURE_DEPENDS bench_*.c)
file(GLOB additions CONFIGURE_DEPENDS bench_*.cmake)
foreach(source ${sources})
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE bench)
  # One folder below the tree's root, as bin/ is, so that a benchmark finds the host's files.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PLAYHOST_TREE}/bench)
  add_dependencies(benchmarks ${name})
endforeach()
foreach(addition ${additions})
  include(${addition})
endforeach()
