# playhost_add_mode(NAME SOURCE...) builds the mode NAME.so, or NAME.dll.
function(playhost_add_mode name)
  add_library(${name} MODULE ${ARGN})
  target_link_libraries(${name} PRIVATE playhost::sdk)
  set_target_properties(${name} PROPERTIES
    PREFIX "" C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)
  if(NOT WIN32)
    # Without -Bsymbolic, libc's pause() or link() would replace a mode's function of that name.
    target_link_options(${name} PRIVATE LINKER:-Bsymbolic)
    target_link_libraries(${name} PRIVATE m)
  endif()
endfunction()
