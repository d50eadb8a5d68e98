/* What makes an exported picture editable again: the text of formats/diagram.h and a description,
 * in a PNG's text chunks or an SVG's metadata. */
#pragma once

#include <glib.h>

/* Whether the content starts as a PNG or an SVG does. The first kilobyte is enough. */
gboolean pincer_picture_data_sniff(const void *content, gsize length);
/* The diagram text of a whole PNG or SVG file, as valid UTF-8. No pixels are decoded. A picture
 * that has none, or is damaged, gives a PINCER_ERROR that says so. */
char *pincer_picture_data_extract(const void *content, gsize length, GError **error);

typedef struct {
    const char *diagram;
    const char *title;
    const char *description;
} PincerPictureData;

/* These take a file as cairo writes it, and return it with the data inside. */
GBytes *pincer_picture_data_embed_png(GBytes *png, const PincerPictureData *data);
GBytes *pincer_picture_data_embed_svg(GBytes *svg, const PincerPictureData *data);

/* Escapes text for XML or HTML, with spaces for the characters that those cannot hold at all. */
char *pincer_markup_escape(const char *text);
