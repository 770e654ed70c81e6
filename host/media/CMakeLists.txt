pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL
                  sdl2>=2.0.18 SDL2_ttf>=2.0.18 SDL2_image SDL2_mixer)

# The host has a main of its own and a console, where on Windows SDL would supply both.
set_property(TARGET PkgConfig::SDL PROPERTY INTERFACE_COMPILE_OPTIONS -DSDL_MAIN_HANDLED)
set_property(TARGET PkgConfig::SDL PROPERTY INTERFACE_LINK_OPTIONS "")
get_property(libraries TARGET PkgConfig::SDL PROPERTY INTERFACE_LINK_LIBRARIES)
list(FILTER libraries EXCLUDE REGEX "SDL2main|mingw32")
set_property(TARGET PkgConfig::SDL PROPERTY INTERFACE_LINK_LIBRARIES ${libraries})

playhost_layer(media host_wire host_os host_os_font m)
file(GLOB parts CONFIGURE_DEPENDS */*.c)
target_sources(host_media PRIVATE ${parts})
target_link_libraries(host_media PRIVATE PkgConfig::SDL)

# Without optimisation, the loops over pixels would make a debug build too slow to play.
set_source_files_properties(paint/bitmap.c paint/blend.c paint/shape.c paint/stamp.c
                            PROPERTIES COMPILE_OPTIONS "-O2;-funroll-loops;-fno-math-errno")
