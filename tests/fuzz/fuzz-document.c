/* .pincer documents. Whatever opens must save, and open again as the same document. */
#include "fuzz/fuzz.h"
#include "game/document.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(PincerGame) game = pincer_document_read((const char *)data, size, &error);
    if (!game) {
        fuzz_check_error(error);
        return 0;
    }
    g_autofree char *saved = pincer_document_write(game);
    g_autoptr(PincerGame) again = pincer_document_read(saved, strlen(saved), &error);
    g_assert_no_error(error);
    g_assert_true(pincer_state_equal(pincer_game_get_state(again), pincer_game_get_state(game)));
    fuzz_import(data, size);
    return 0;
}
