# The sound generator. Its results are committed, so it is built only on request.
add_executable(synth main.c piece.c recipe.c timbre.c)
target_link_libraries(synth PRIVATE host_os m)

# Makes every sound again from its recipe.
file(GLOB recipes CONFIGURE_DEPENDS host-sounds.txt ${PROJECT_SOURCE_DIR}/plugins/*/sounds.txt)
add_custom_target(sounds COMMAND synth ${recipes} VERBATIM)
