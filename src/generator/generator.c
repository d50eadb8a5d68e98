/* A request gets a short search first, since a fresh puzzle is best; then a disguised puzzle from
 * the bank; and only if none of those keeps its label, a long search. The bank also says what is
 * offered: a technique that its long making never met is not worth a user's wait. */
#include "generator/generator.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "generator/bank.h"
#include "generator/hunt.h"

/* Counts of puzzles tried, not times, so that a seed repeats on any machine. */
enum {
    SHORT_SEARCH = 1000,
    SHORTER_SEARCH = 60, /* where each try climbs the whole ladder, or most of it */
    LONG_SEARCH = 500000,
    DISGUISES_PER_PUZZLE = 8,
    REPAIRS = 40,
    MUTATIONS = 24,
};

struct PincerGenerator {
    PincerSolver *solver;
    PincerGeneratorProgress progress;
    gpointer progress_data;
};

PincerGenerator *pincer_generator_new(void)
{
    PincerGenerator *generator = g_new0(PincerGenerator, 1);
    generator->solver = pincer_solver_new();
    return generator;
}

void pincer_generator_free(PincerGenerator *generator)
{
    if (generator)
        pincer_solver_free(generator->solver);
    g_free(generator);
}

void pincer_generator_set_progress(PincerGenerator *generator, PincerGeneratorProgress progress,
                                   gpointer data)
{
    generator->progress = progress;
    generator->progress_data = data;
}

static gboolean is_banked(PincerBankShelf shelf, const PincerTechnique *technique,
                          PincerClueSymmetry symmetry)
{
    g_autoptr(GArray) puzzles = pincer_bank_list(shelf, technique, symmetry);
    return puzzles->len > 0;
}

gboolean pincer_generator_offers(const PincerTechnique *technique, PincerClueSymmetry symmetry,
                                 GError **error)
{
    if (is_banked(PINCER_BANK_PUZZLES, technique, symmetry))
        return TRUE;
    /* Translators: in these messages, %s is the name of a technique. */
    const char *format = _("%s is practically never a puzzle’s hardest step. Choose another "
                           "technique, or a level.");
    if (is_banked(PINCER_BANK_PUZZLES, technique, PINCER_CLUES_ANYWHERE))
        format = _("%s is too rare to be found with this symmetry. Choose another symmetry, or "
                   "none.");
    g_set_error(error, PINCER_ERROR, PINCER_ERROR_UNSOLVABLE, format,
                pincer_technique_name(technique));
    return FALSE;
}

gboolean pincer_generator_offers_drill(const PincerTechnique *technique, GError **error)
{
    if (is_banked(PINCER_BANK_DRILLS, technique, PINCER_CLUES_ANYWHERE))
        return TRUE;
    g_set_error(error, PINCER_ERROR, PINCER_ERROR_UNSOLVABLE,
                _("%s has no drill: positions that need it are too rare to be found."),
                pincer_technique_name(technique));
    return FALSE;
}

static GArray *list_banked(const PincerHunt *hunt)
{
    PincerBankShelf shelf = hunt->for_drill ? PINCER_BANK_DRILLS : PINCER_BANK_PUZZLES;
    GArray *all = g_array_new(FALSE, FALSE, sizeof(PincerBoard));

    for (const PincerTechnique *technique = pincer_techniques;
         technique < pincer_techniques + PINCER_N_TECHNIQUES; technique++) {
        if (hunt->technique ? technique != hunt->technique : technique->level != hunt->level)
            continue;
        g_autoptr(GArray) puzzles = pincer_bank_list(shelf, technique, hunt->symmetry);
        g_array_append_vals(all, puzzles->data, puzzles->len);
    }
    return all;
}

static gboolean is_cancelled(const PincerHunt *hunt)
{
    return g_cancellable_is_cancelled(hunt->cancellable);
}

/* A disguise can change a path's tie-breaks, so the label is checked after it. A puzzle that has
 * lost its label is usually a near miss, and worth a few changes. */
static gboolean draw_from_bank(PincerHunt *hunt)
{
    g_autoptr(GArray) puzzles = list_banked(hunt);
    guint first = g_rand_int(hunt->random) >> 1;

    for (guint i = 0; i < puzzles->len * DISGUISES_PER_PUZZLE && !is_cancelled(hunt); i++) {
        PincerBoard puzzle =
            pincer_clues_disguise(&g_array_index(puzzles, PincerBoard, (first + i) % puzzles->len),
                                  hunt->symmetry, hunt->random);
        if (!pincer_hunt_from(hunt, &puzzle, REPAIRS))
            continue;
        /* Each mutation that keeps the label takes the puzzle further from the bank's own. */
        for (int n = 0; n < MUTATIONS && !is_cancelled(hunt); n++) {
            puzzle = pincer_clues_mutate(&hunt->puzzle, hunt->symmetry, hunt->random);
            pincer_hunt_try(hunt, &puzzle);
        }
        return TRUE;
    }
    return FALSE;
}

static guint first_budget(const PincerHunt *hunt)
{
    int rung = hunt->technique ? hunt->technique->rung : 0;

    return hunt->for_drill || rung > pincer_techniques[PINCER_TECHNIQUE_SWORDFISH].rung
               ? SHORTER_SEARCH
               : SHORT_SEARCH;
}

static gboolean run(PincerGenerator *generator, PincerHunt *hunt, guint64 seed, guint32 index,
                    GCancellable *cancellable, GError **error)
{
    const guint32 key[] = {(guint32)seed, (guint32)(seed >> 32), index};
    g_autoptr(GRand) random = g_rand_new_with_seed_array(key, G_N_ELEMENTS(key));

    hunt->solver = generator->solver;
    hunt->random = random;
    hunt->progress = generator->progress;
    hunt->progress_data = generator->progress_data;
    hunt->cancellable = cancellable;
    gboolean found = pincer_hunt_at_random(hunt, first_budget(hunt)) || draw_from_bank(hunt) ||
                     pincer_hunt_at_random(hunt, LONG_SEARCH);

    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return FALSE;
    if (!found)
        g_set_error_literal(error, PINCER_ERROR, PINCER_ERROR_UNSOLVABLE,
                            _("A long search found no such puzzle."));
    return found;
}

gboolean pincer_generator_make(PincerGenerator *generator, const PincerPuzzleRequest *request,
                               PincerBoard *puzzle, GCancellable *cancellable, GError **error)
{
    PincerHunt hunt = {
        .technique = request->technique, .level = request->level, .symmetry = request->symmetry};

    if ((request->technique &&
         !pincer_generator_offers(request->technique, request->symmetry, error)) ||
        !run(generator, &hunt, request->seed, request->index, cancellable, error))
        return FALSE;
    *puzzle = hunt.puzzle;
    return TRUE;
}

gboolean pincer_generator_make_drill(PincerGenerator *generator, const PincerTechnique *technique,
                                     guint64 seed, PincerBoard *position, GCancellable *cancellable,
                                     GError **error)
{
    PincerHunt hunt = {.technique = technique, .for_drill = TRUE};

    if (!pincer_generator_offers_drill(technique, error) ||
        !run(generator, &hunt, seed, 0, cancellable, error))
        return FALSE;
    *position = hunt.drill;
    return TRUE;
}
