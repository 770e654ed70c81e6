playhost_fuzzer(messages LIBRARIES host_game RUNS 1500)
