/* How each role looks. The painter and the legend both draw with these. */
#pragma once

#include "render/painter.h"
#include "render/plan.h"
#include "render/type.h"

typedef struct {
    cairo_t *cr;
    const PincerLayout *layout;
    const PincerTheme *theme;
    PincerType *type;
} PincerBrush;

/* The painter's lettering, for text that goes with its grids. */
PincerType *pincer_painter_lettering(PincerPainter *painter);

typedef enum {
    PINCER_STROKE_SOLID,
    PINCER_STROKE_DASHED,
    PINCER_STROKE_DOTTED,
} PincerStroke;

/* Rectangles and points are on the canvas; widths, radii and curves are in cells. */

void pincer_brush_fill(const PincerBrush *brush, PincerRect rect, double radius,
                       PincerColour colour);
/* A crisp line just inside `rect`. */
void pincer_brush_frame(const PincerBrush *brush, PincerRect rect, double radius, double width,
                        PincerStroke stroke, PincerColour colour);
/* The rounded outline inside a cell or house. */
void pincer_brush_outline(const PincerBrush *brush, PincerRect rect, double width,
                          PincerStroke stroke, PincerColour colour);
/* A small triangle in one corner of a cell; corners count clockwise from the top left. */
void pincer_brush_dog_ear(const PincerBrush *brush, PincerRect rect, int corner,
                          PincerColour colour);
void pincer_brush_disc(const PincerBrush *brush, PincerPoint middle, double radius,
                       PincerColour colour);

/* `ground` as a cell's role, a house or a set tints it; then the lines of the same. */
PincerColour pincer_brush_wash(const PincerBrush *brush, PincerColour ground, PincerColour colour);
PincerColour pincer_brush_role_ground(const PincerBrush *brush, PincerColour ground,
                                      PincerCellRole role);
PincerColour pincer_brush_house_ground(const PincerBrush *brush, PincerColour ground,
                                       gboolean cover);
PincerColour pincer_brush_set_colour(const PincerBrush *brush, int set);
void pincer_brush_cell_role(const PincerBrush *brush, PincerRect rect, PincerCellRole role);
void pincer_brush_house(const PincerBrush *brush, PincerRect rect, gboolean cover);

void pincer_brush_digit(const PincerBrush *brush, PincerPoint middle, int digit, PincerFace face,
                        double height, PincerColour colour);
/* A candidate with its marks, as from pincer_overlay_marks_on(). Digit 0 leaves them empty.
 * `small` makes room for a neighbour. */
void pincer_brush_marks(const PincerBrush *brush, PincerPoint middle, int digit, guint marks,
                        gboolean small);
void pincer_brush_link(const PincerBrush *brush, const GArray *curve, PincerLinkKind kind,
                       gboolean directed);

typedef struct {
    PincerPoint middle; /* in cells */
    PincerFootprint footprint;
} PincerPod;

/* One outline around `pods` (PincerPod) and the curves that join them. */
void pincer_brush_group(const PincerBrush *brush, const GArray *pods, const GPtrArray *necks,
                        PincerColour hue);
void pincer_brush_badge(const PincerBrush *brush, const PincerBadge *badge);
