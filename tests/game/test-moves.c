#include "core/names.h"
#include "game/aids.h"
#include "game/drawing.h"
#include "game/mistakes.h"
#include "game/moves.h"

/* r1c1 is 7, and r1c3 is one of 2, 5 and 9 once the singles are in. */
#define PUZZLE ".1.8.3..6.....1...4...2..7.8..2.4...2...95......6..93.97...83.41.......9.83......"

static PincerBoard board_of(const char *line)
{
    PincerBoard board;
    pincer_board_init(&board);
    for (int cell = 0; line[cell]; cell++)
        if (line[cell] != '.')
            pincer_board_give(&board, cell, line[cell] - '0');
    return board;
}

static PincerGame *game_of(const char *line)
{
    PincerBoard board = board_of(line);
    return pincer_game_new(&board, NULL, NULL);
}

static gboolean is_live(PincerGame *game, const char *name)
{
    return pincer_candidates_has(&pincer_game_get_board(game)->live,
                                 pincer_candidate_from_name(name));
}

static void test_givens(void)
{
    g_autoptr(PincerGame) game = game_of(PUZZLE);
    g_assert_false(pincer_game_enter(game, 1, 2));
    g_assert_false(pincer_game_clear(game, pincer_cell_bit(1)));
    g_assert_false(pincer_game_can_undo(game));

    pincer_game_set_editing(game, TRUE);
    g_assert_true(pincer_game_enter(game, 0, 7));
    g_assert_true(pincer_game_clear(game, pincer_cell_bit(1)));
    g_assert_true((pincer_game_get_board(game)->givens & 3) == 1);
}

static void test_eliminations_outlast_a_digit(void)
{
    g_autoptr(PincerGame) game = game_of(PUZZLE);
    pincer_game_toggle_candidate(game, pincer_cell_bit(2), 7);
    pincer_game_enter(game, 0, 7);
    g_assert_false(is_live(game, "7r1c5"));
    pincer_game_clear(game, pincer_cell_bit(0));
    g_assert_true(is_live(game, "7r1c5"));
    g_assert_false(is_live(game, "7r1c3"));
    pincer_game_toggle_candidate(game, pincer_cell_bit(2), 7);
    g_assert_true(is_live(game, "7r1c3"));
    g_assert_false(pincer_game_toggle_candidate(game, pincer_cell_bit(2), 1));
}

static void test_history(void)
{
    g_autoptr(PincerGame) game = game_of(PUZZLE);
    pincer_game_enter(game, 0, 7);
    g_assert_true(pincer_game_add_bookmark(game));
    g_assert_false(pincer_game_add_bookmark(game));
    pincer_game_undo(game);
    g_assert_true(pincer_game_can_redo(game));
    pincer_game_enter(game, 0, 5);
    g_assert_false(pincer_game_can_redo(game));
    pincer_game_return_to_bookmark(game, 0);
    g_assert_cmpint(pincer_game_get_board(game)->digits[0], ==, 7);
    pincer_game_undo(game);
    g_assert_cmpint(pincer_game_get_board(game)->digits[0], ==, 5);

    for (int move = 0; move < PINCER_MAX_HISTORY + 10; move++)
        pincer_game_enter(game, 0, 1 + move % 2);
    g_assert_cmpuint(pincer_game_get_history(game)->len, ==, PINCER_MAX_HISTORY);
    pincer_game_set_cursor(game, 0);
    g_assert_cmpint(pincer_game_get_board(game)->digits[0], ==, 0);
}

static void test_notes_are_not_candidates(void)
{
    g_autoptr(PincerGame) game = game_of(PUZZLE);
    PincerBoard before = *pincer_game_get_board(game);
    pincer_game_set_own_notes(game, TRUE);
    pincer_game_toggle_candidate(game, pincer_cell_bit(0) | pincer_cell_bit(2), 7);
    g_assert_cmpint(pincer_game_get_shown_board(game).candidates[2], ==, pincer_digit_bit(7));
    g_assert_true(pincer_board_equal(pincer_game_get_board(game), &before));
    pincer_game_enter(game, 0, 7);
    g_assert_cmpint(pincer_game_get_shown_board(game).candidates[2], ==, 0);
}

static void test_first_mistake(void)
{
    g_autoptr(PincerGame) game = game_of(PUZZLE);
    pincer_game_enter(game, 9, 3);
    pincer_game_toggle_candidate(game, pincer_cell_bit(0), 7);
    pincer_game_enter(game, 20, 9);
    PincerAudit audit = pincer_game_audit(game);
    g_assert_true(audit.astray);
    g_assert_cmpint(pincer_candidates_next(&audit.struck, -1), ==, pincer_candidate(0, 7));
    g_assert_cmpint(pincer_candidates_next(&audit.wrong, -1), ==, pincer_candidate(20, 9));

    pincer_game_return_to_first_mistake(game);
    g_assert_cmpuint(pincer_game_get_cursor(game), ==, 1);
    g_assert_false(pincer_game_audit(game).astray);
}

static void test_mistake_that_came_with_the_position(void)
{
    PincerBoard board = board_of(PUZZLE);
    pincer_board_place(&board, 9, 3);
    pincer_board_place(&board, 0, 5);
    g_autoptr(PincerGame) game = pincer_game_new(&board, NULL, NULL);
    pincer_game_return_to_first_mistake(game);
    g_assert_cmpint(pincer_game_get_board(game)->digits[0], ==, 0);
    g_assert_cmpint(pincer_game_get_board(game)->digits[9], ==, 3);
}

static void test_candidates_as_clues(void)
{
    PincerBoard board;
    pincer_board_init(&board);
    pincer_board_set_candidates(&board, 0, 3);
    g_autoptr(PincerGame) game = pincer_game_new(&board, NULL, NULL);
    pincer_game_enter(game, 40, 5);
    pincer_game_restart(game);
    g_assert_true(pincer_board_equal(pincer_game_get_board(game), &board));
}

static void test_drawing_follows_the_position(void)
{
    g_autoptr(PincerGame) game = game_of(PUZZLE);
    int from = pincer_candidate(0, 7);
    int to = pincer_candidate(2, 5);
    PincerOverlay drawing = {0};
    pincer_drawing_toggle_mark(&drawing, from, PINCER_MARK_SQUARE);
    pincer_drawing_toggle_mark(&drawing, from, PINCER_MARK_DIAMOND);
    pincer_drawing_toggle_mark(&drawing, to, PINCER_MARK_SQUARE);
    pincer_drawing_toggle_link(&drawing, from, to, PINCER_LINK_WEAK);
    pincer_drawing_toggle_link(&drawing, to, from, PINCER_LINK_STRONG);
    g_assert_cmpint(drawing.n_links, ==, 1);
    g_assert_cmpint(pincer_drawing_get_mark(&drawing, from), ==, PINCER_MARK_DIAMOND);

    pincer_game_draw(game, &drawing);
    pincer_game_enter(game, 0, 7);
    const PincerOverlay *pruned = pincer_game_get_state(game)->drawing;
    g_assert_cmpint(pruned->n_links, ==, 0);
    g_assert_cmpint(pincer_drawing_get_mark(pruned, to), ==, PINCER_MARK_SQUARE);
    pincer_game_undo(game);
    g_assert_true(pincer_overlay_equal(pincer_game_get_state(game)->drawing, &drawing));
}

static void test_pairs(void)
{
    PincerBoard board = board_of(PUZZLE);
    pincer_board_fill_singles(&board);
    PincerOverlay overlay = {0};
    pincer_aids_add_pairs(&overlay, &board, 5);
    int r3c2 = pincer_candidate_from_name("5r3c2");
    g_assert_cmpint(pincer_overlay_find_link(&overlay, r3c2, pincer_candidate_from_name("5r3c4")),
                    >=, 0);
    g_assert_cmpint(pincer_overlay_find_link(&overlay, r3c2, pincer_candidate_from_name("5r8c2")),
                    <, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/moves/givens", test_givens);
    g_test_add_func("/moves/eliminations-outlast-a-digit", test_eliminations_outlast_a_digit);
    g_test_add_func("/moves/history", test_history);
    g_test_add_func("/moves/notes-are-not-candidates", test_notes_are_not_candidates);
    g_test_add_func("/moves/first-mistake", test_first_mistake);
    g_test_add_func("/moves/imported-mistake", test_mistake_that_came_with_the_position);
    g_test_add_func("/moves/candidates-as-clues", test_candidates_as_clues);
    g_test_add_func("/moves/drawing", test_drawing_follows_the_position);
    g_test_add_func("/moves/pairs", test_pairs);
    return g_test_run();
}
