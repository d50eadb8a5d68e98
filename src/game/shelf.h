/* The folder where games are kept as they are played, one document for each. */
#pragma once

#include <gio/gio.h>

#include "game/game.h"

enum {
    PINCER_SHELF_SIZE = 50
};

/* A place for a new game, which no other has. The folder is made when something is kept. */
GFile *pincer_shelf_new_place(GFile *shelf);
/* The documents, as GFile, the most recently played first. */
GPtrArray *pincer_shelf_list(GFile *shelf);
gboolean pincer_shelf_keep(PincerGame *game, GFile *place, GError **error);
/* Deletes the oldest games beyond the shelf's size. Files that cannot be read are left alone. */
void pincer_shelf_trim(GFile *shelf);
