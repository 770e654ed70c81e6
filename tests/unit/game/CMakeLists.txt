playhost_unit_test(game_history SOURCES test_history.c LIBRARIES host_game)
