set(synth ${PROJECT_SOURCE_DIR}/synth)
playhost_unit_test(synth LIBRARIES host_os m
                   SOURCES test_synth.c ${synth}/piece.c ${synth}/recipe.c ${synth}/timbre.c)
target_include_directories(test_synth PRIVATE ${synth})
