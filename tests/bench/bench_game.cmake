target_link_libraries(bench_game PRIVATE host_game)
add_dependencies(bench_game playhost-runner match3 link battle)
