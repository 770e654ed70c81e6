/* Placing a canvas in a window. */
#include "media/layer.h"

#include <math.h>

ph_box layer_fit(float canvas_width, float canvas_height, ph_box area) {
    if (!(canvas_width > 0 && canvas_height > 0)) return area;
    const float scale = fminf(area.w / canvas_width, area.h / canvas_height);
    const float width = roundf(canvas_width * scale);
    const float height = roundf(canvas_height * scale);
    return ph_box_at(roundf(area.x + (area.w - width) / 2), roundf(area.y + (area.h - height) / 2),
                     width, height);
}
