playhost_unit_test(shell SOURCES test_shell.c ../soak/soak.c LIBRARIES host_shell)
add_dependencies(test_shell playhost-runner match3 link battle)
