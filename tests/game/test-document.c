#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "core/error.h"
#include "game/document.h"
#include "game/drawing.h"
#include "game/moves.h"
#include "game/shelf.h"
#include "support/folder.h"

#define OPENING "{\"format\": \"pincer-document\", \"version\": "
#define WITH_STATE(state) OPENING "1, \"current\": 0, \"bookmarks\": [], \"history\": [" state "]}"

static void make_random_move(PincerGame *game, GRand *rand)
{
    int cell = g_rand_int_range(rand, 0, PINCER_N_CELLS);
    int digit = g_rand_int_range(rand, 1, 10);
    int candidate = pincer_candidate(cell, digit);
    PincerOverlay drawing = *pincer_game_get_state(game)->drawing;
    switch (g_rand_int_range(rand, 0, 9)) {
    case 0:
        pincer_game_enter(game, cell, digit);
        break;
    case 1:
        pincer_game_clear(game, pincer_cell_bit(cell));
        break;
    case 2:
        pincer_game_set_editing(game, g_rand_boolean(rand));
        pincer_game_set_own_notes(game, g_rand_boolean(rand));
        break;
    case 3:
        pincer_drawing_toggle_mark(&drawing, candidate, digit % PINCER_N_MARKS);
        pincer_drawing_toggle_cells(&drawing, pincer_cell_bit(cell), digit % PINCER_N_CELL_ROLES);
        pincer_drawing_toggle_link(&drawing, candidate, (candidate + 9) % PINCER_N_CANDIDATES,
                                   digit % 2);
        pincer_game_draw(game, &drawing);
        break;
    case 4:
        pincer_game_undo(game);
        break;
    case 5:
        pincer_game_add_bookmark(game);
        break;
    default:
        pincer_game_toggle_candidate(game, pincer_cell_bit(cell), digit);
    }
}

static PincerGame *random_game(guint32 seed, int n_moves)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    PincerBoard empty;
    pincer_board_init(&empty);
    PincerGame *game = pincer_game_new(&empty, NULL, NULL);
    pincer_game_set_title(game, "<b>&\"=1+1 ü");
    for (int move = 0; move < n_moves; move++)
        make_random_move(game, rand);
    return game;
}

static void assert_same_states(const GPtrArray *states, const GPtrArray *others)
{
    g_assert_cmpuint(states->len, ==, others->len);
    for (guint index = 0; index < states->len; index++)
        g_assert_true(pincer_state_equal(states->pdata[index], others->pdata[index]));
}

static void test_round_trip(void)
{
    for (guint32 seed = 1; seed <= 10; seed++) {
        g_autoptr(PincerGame) game = random_game(seed, 200);
        g_autofree char *text = pincer_document_write(game);
        g_assert_true(pincer_document_recognise(text, strlen(text)));
        g_autoptr(GError) error = NULL;
        g_autoptr(PincerGame) read = pincer_document_read(text, strlen(text), &error);
        g_assert_no_error(error);
        assert_same_states(pincer_game_get_history(game), pincer_game_get_history(read));
        assert_same_states(pincer_game_get_bookmarks(game), pincer_game_get_bookmarks(read));
        g_assert_cmpuint(pincer_game_get_cursor(game), ==, pincer_game_get_cursor(read));
        g_assert_cmpstr(pincer_game_get_title(game), ==, pincer_game_get_title(read));
        g_assert_cmpint(pincer_game_get_editing(game), ==, pincer_game_get_editing(read));
        g_assert_cmpint(pincer_game_get_own_notes(game), ==, pincer_game_get_own_notes(read));
    }
}

static void test_refusals(void)
{
    const struct {
        const char *text;
        int code;
        const char *names;
    } cases[] = {
        {OPENING "2}", PINCER_ERROR_UNSUPPORTED, "newer"},
        {OPENING "\"1\"}", PINCER_ERROR_INVALID, "version"},
        {OPENING "1, \"hist", PINCER_ERROR_INVALID, ""},
        {OPENING "1}", PINCER_ERROR_INVALID, "history"},
        {WITH_STATE(""), PINCER_ERROR_INVALID, "current"},
        {WITH_STATE("7"), PINCER_ERROR_INVALID, "history"},
        {WITH_STATE("{\"givens\": \"123\"}"), PINCER_ERROR_INVALID, "givens"},
        {WITH_STATE("{\"notes\": \"5r0c1\"}"), PINCER_ERROR_INVALID, "notes"},
        {WITH_STATE("{\"drawing\": 4}"), PINCER_ERROR_INVALID, "drawing"},
    };
    for (gsize index = 0; index < G_N_ELEMENTS(cases); index++) {
        g_autoptr(GError) error = NULL;
        const char *text = cases[index].text;
        g_assert_true(pincer_document_recognise(text, strlen(text)));
        g_assert_null(pincer_document_read(text, strlen(text), &error));
        g_assert_error(error, PINCER_ERROR, cases[index].code);
        g_assert_nonnull(strstr(error->message, cases[index].names));
    }
}

static GFile *new_shelf(void)
{
    g_autofree char *path = test_temporary_path("shelf");
    return g_file_new_for_path(path);
}

static void test_full_disk(void)
{
    g_autoptr(GFile) shelf = new_shelf();
    g_autoptr(GFile) place = pincer_shelf_new_place(shelf);
    g_autoptr(PincerGame) small = random_game(1, 0);
    g_autoptr(PincerGame) large = random_game(1, 200);
    g_assert_true(pincer_shelf_keep(small, place, NULL));

    /* A limit on the size of files fails a write part of the way through, as a full disk does. */
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, limit.rlim_max});
    g_autoptr(GError) error = NULL;
    gboolean kept = pincer_shelf_keep(large, place, &error);
    setrlimit(RLIMIT_FSIZE, &limit);
    g_assert_false(kept);
    g_assert_nonnull(error);

    g_autoptr(PincerGame) read = pincer_document_load(place, NULL);
    g_assert_nonnull(read);
    assert_same_states(pincer_game_get_history(small), pincer_game_get_history(read));
}

static void set_age(GFile *file, int order)
{
    g_assert_true(g_file_set_attribute_uint64(file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1000 + order,
                                              G_FILE_QUERY_INFO_NONE, NULL, NULL));
}

static void test_shelf_trims_only_what_it_can_read(void)
{
    g_autoptr(GFile) shelf = new_shelf();
    g_autoptr(PincerGame) game = random_game(1, 0);
    g_autoptr(GPtrArray) places = g_ptr_array_new_with_free_func(g_object_unref);
    for (int order = 0; order < PINCER_SHELF_SIZE + 2; order++) {
        GFile *place = pincer_shelf_new_place(shelf);
        g_ptr_array_add(places, place);
        g_assert_true(pincer_shelf_keep(game, place, NULL));
        if (order == 0)
            g_assert_true(g_file_set_contents(g_file_peek_path(place), OPENING "2}", -1, NULL));
        set_age(place, order);
    }
    pincer_shelf_trim(shelf);
    g_assert_true(g_file_query_exists(places->pdata[0], NULL));
    g_assert_false(g_file_query_exists(places->pdata[1], NULL));
    g_autoptr(GPtrArray) listed = pincer_shelf_list(shelf);
    g_assert_cmpuint(listed->len, ==, PINCER_SHELF_SIZE + 1);
    g_assert_true(g_file_equal(listed->pdata[0], places->pdata[places->len - 1]));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/document/round-trip", test_round_trip);
    g_test_add_func("/document/refusals", test_refusals);
    g_test_add_func("/document/full-disk", test_full_disk);
    g_test_add_func("/document/shelf", test_shelf_trims_only_what_it_can_read);
    return g_test_run();
}
