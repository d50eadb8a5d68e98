/* The one painter, for screen, file and paper. It knows roles, and no technique.
 *
 * A painter keeps fonts and the routes of the last scene's links, so keep one for each view. It
 * serves the thread that made it. */
#pragma once

#include "render/layout.h"
#include "render/scene.h"
#include "render/theme.h"

typedef struct PincerPainter PincerPainter;

PincerPainter *pincer_painter_new(void);
void pincer_painter_free(PincerPainter *painter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PincerPainter, pincer_painter_free)

/* Paints the grid on the theme's paper, and the layout's margins on whatever is there. */
void pincer_painter_draw(PincerPainter *painter, cairo_t *cr, const PincerLayout *layout,
                         const PincerTheme *theme, const PincerScene *scene);
