/* The colour of each role. Shapes and line styles tell the roles apart in every theme. */
#pragma once

#include <cairo.h>

#include "core/overlay.h"

typedef enum {
    PINCER_THEME_LIGHT,
    PINCER_THEME_DARK,
    PINCER_THEME_CONTRAST_LIGHT,
    PINCER_THEME_CONTRAST_DARK,
    PINCER_THEME_GREYSCALE,
    PINCER_N_THEMES,
} PincerThemeId;

typedef guint32 PincerColour; /* 0xRRGGBB */

enum {
    PINCER_N_SET_COLOURS = 4
};

typedef struct {
    const char *key; /* light, dark, contrast-light, contrast-dark, greyscale */
    double weight;   /* multiplies the width of lines */
    double wash;     /* the opacity of a colour that tints a cell */
    PincerColour paper;
    PincerColour cell_line;
    PincerColour box_line;
    PincerColour given; /* also text */
    PincerColour placed;
    PincerColour candidate;
    PincerColour receded;
    PincerColour label;
    PincerColour base; /* base cells and houses, seen cells, tags */
    PincerColour cover;
    PincerColour link;
    PincerColour cursor;
    PincerColour lit;
    PincerColour focus;
    PincerColour marks[PINCER_N_MARKS];
    PincerColour tints[3];
    PincerColour sets[PINCER_N_SET_COLOURS];
} PincerTheme;

const PincerTheme *pincer_theme_get(PincerThemeId id);
const PincerTheme *pincer_theme_for_desktop(gboolean dark, gboolean high_contrast);
gboolean pincer_theme_id_from_key(const char *key, PincerThemeId *id);

/* `colour` at `opacity` over `ground`. */
PincerColour pincer_colour_mix(PincerColour ground, PincerColour colour, double opacity);
/* The contrast ratio of WCAG, from 1 to 21. */
double pincer_colour_contrast(PincerColour colour, PincerColour other);
/* Black or white, whichever reads better on `ground`. */
PincerColour pincer_colour_ink_on(PincerColour ground);
void pincer_colour_use(cairo_t *cr, PincerColour colour);
