#include "solver/rating/rating.h"

#include "core/error.h"
#include "core/exact.h"
#include "solver/rating/ladder.h"

#include <glib/gi18n-lib.h>

struct PincerRater {
    SeChains *chains;
};

PincerRater *pincer_rater_new(void)
{
    PincerRater *rater = g_new(PincerRater, 1);
    rater->chains = pincer_se_chains_new();
    return rater;
}

void pincer_rater_free(PincerRater *rater)
{
    if (!rater)
        return;
    pincer_se_chains_free(rater->chains);
    g_free(rater);
}

static gboolean solve(const PincerBoard *puzzle, guint8 solution[PINCER_N_CELLS], GError **error)
{
    guint64 count = pincer_count_solutions(puzzle, 2, solution);

    if (count != 1) {
        g_set_error_literal(error, PINCER_ERROR, PINCER_ERROR_UNSOLVABLE,
                            count == 0
                                ? _("The puzzle has no solution, so it has no rating.")
                                : _("The puzzle has more than one solution, so it has no rating."));
    }
    return count == 1;
}

gboolean pincer_rater_rate(PincerRater *rater, const PincerBoard *board, GCancellable *cancellable,
                           PincerRating *rating, GError **error)
{
    PincerBoard puzzle;
    guint8 solution[PINCER_N_CELLS];
    PincerRating so_far = {0};
    SeGrid grid;

    *rating = (PincerRating){PINCER_RATING_STUCK, PINCER_RATING_STUCK, PINCER_RATING_STUCK};
    pincer_board_init_givens(&puzzle, board);
    if (!solve(&puzzle, solution, error))
        return FALSE;

    pincer_se_grid_init(&grid, &puzzle);
    pincer_se_chains_begin(rater->chains, solution, cancellable);
    while (grid.empty && so_far.er != PINCER_RATING_STUCK) {
        gboolean placed_before = grid.empty != puzzle.empty;
        int step = pincer_se_step(&grid, rater->chains);

        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return FALSE;
        so_far.er = step ? MAX(so_far.er, step) : PINCER_RATING_STUCK;
        if (!placed_before)
            so_far.ep = so_far.er;
        if (!so_far.ed)
            so_far.ed = so_far.er;
    }
    *rating = so_far;
    return TRUE;
}

const char *pincer_rating_format(const PincerRating *rating, char text[PINCER_RATING_TEXT_SIZE])
{
    g_snprintf(text, PINCER_RATING_TEXT_SIZE, "%d.%d/%d.%d/%d.%d", rating->er / 10, rating->er % 10,
               rating->ep / 10, rating->ep % 10, rating->ed / 10, rating->ed % 10);
    return text;
}

const char *pincer_rating_format_part(int tenths, char text[PINCER_RATING_TEXT_SIZE])
{
    g_snprintf(text, PINCER_RATING_TEXT_SIZE, "%d.%d", tenths / 10, tenths % 10);
    return text;
}

int pincer_rating_compare(const PincerRating *rating, const PincerRating *other)
{
    if (rating->er != other->er)
        return rating->er - other->er;
    return rating->ep != other->ep ? rating->ep - other->ep : rating->ed - other->ed;
}
