/* Paints a frame in memory, and writes it out as a PNG. */
#include "media/picture.h"

#include "media/paint/painter.h"
#include "os/file.h"

#include <SDL_image.h>
#include <stdlib.h>

static size_t SDLCALL add_to_buffer(SDL_RWops *stream, const void *items, size_t size,
                                    size_t count) {
    buffer_add(stream->hidden.unknown.data1, items, size * count);
    return count;
}

static bool encode(const bitmap *b, buffer *png) {
    SDL_Surface *view = SDL_CreateRGBSurfaceWithFormatFrom(
        b->pixels, b->width, b->height, 32, b->stride * (int)sizeof(pixel), SDL_PIXELFORMAT_RGB888);
    SDL_RWops stream = {.write = add_to_buffer, .hidden.unknown.data1 = png};
    const bool good = view && IMG_SavePNG_RW(view, &stream, 0) == 0;
    SDL_FreeSurface(view);
    return good;
}

bool picture_save_layers(const layer *layers, size_t count, int width, int height, const char *png,
                         warner warnings, problem *why) {
    if (width < 1 || height < 1 || width > PICTURE_SIDE_LIMIT || height > PICTURE_SIDE_LIMIT) {
        return problem_set(why, "a picture cannot be %d by %d pixels: each side must be 1 to %d",
                           width, height, PICTURE_SIDE_LIMIT);
    }
    bitmap *target = bitmap_new(width, height);
    painter *p = painter_new(warnings, true);
    painter_paint(p, layers, count, target);
    if (painter_unfinished(p)) {
        problem_warn(warnings, "%s lacks some images, which took too long to draw", png);
    }
    painter_free(p);
    buffer file = {0};
    const bool good = encode(target, &file)
                          ? os_file_write(png, file.data, file.size, OS_WRITE_ATOMIC, why)
                          : problem_set(why, "cannot make %s: %s", png, SDL_GetError());
    buffer_free(&file);
    free(target);
    return good;
}

bool picture_save(const drawlist *list, float canvas_width, float canvas_height, const char *assets,
                  int width, int height, const char *png, warner warnings, problem *why) {
    const ph_box all = {0, 0, (float)width, (float)height};
    const layer only = {list, assets, canvas_width, canvas_height,
                        .box = layer_fit(canvas_width, canvas_height, all)};
    return picture_save_layers(&only, 1, width, height, png, warnings, why);
}
