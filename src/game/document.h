/* The .pincer document: a game as JSON. docs/document-format.md describes it. */
#pragma once

#include <gio/gio.h>

#include "game/game.h"

enum {
    PINCER_DOCUMENT_VERSION = 1,
    PINCER_DOCUMENT_MAX_BYTES = 64 << 20,
};

/* Whether the text sets out to be a document, even one that is damaged or too new to read. */
gboolean pincer_document_recognise(const char *text, gsize length);
/* Fails with PINCER_ERROR_UNSUPPORTED for a newer version, and INVALID for damage. */
PincerGame *pincer_document_read(const char *text, gsize length, GError **error);
char *pincer_document_write(PincerGame *game);

PincerGame *pincer_document_load(GFile *file, GError **error);
/* Replaces the file as a whole, or leaves it as it was. */
gboolean pincer_document_save(PincerGame *game, GFile *file, GError **error);
