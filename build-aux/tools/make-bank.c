/* Makes the generator's bank: make-bank FOLDER [N], from N random puzzles of each symmetry.
 *
 * One survey of a random puzzle serves every technique at once. Where it comes near one that is
 * still wanted, a hunt goes on from there, so no two entries of a technique are related. The seed
 * is fixed: the same engines make the same bank. */
#include <stdio.h>

#include "formats/writer.h"
#include "generator/hunt.h"

enum {
    DEFAULT_PUZZLES = 20000,
    PUZZLES_WANTED = 6, /* of each technique, for each symmetry */
    DRILLS_WANTED = 16,
    CHANGES_PER_HUNT = 200,
    /* A technique that is often near and never hit would otherwise take all the time. */
    MAX_FAILED_HUNTS = 12,
    /* Nets are too rare for chance; they are found by mutating a hard puzzle into harder ones. */
    PUZZLES_PER_CLIMB_STEP = 40,
};

typedef struct {
    GString *lines;
    int count;
    int failed_hunts;
} Bin;

typedef struct {
    PincerHunt hunt;
    Bin puzzles[PINCER_N_TECHNIQUES];
    Bin drills[PINCER_N_TECHNIQUES];
} Bank;

static void store(Bin *bin, const PincerTechnique *technique, const PincerBoard *puzzle)
{
    g_string_append_printf(bin->lines, "%s ", technique->key);
    pincer_append_cell_line(bin->lines, puzzle);
    g_string_append_c(bin->lines, '\n');
    bin->count++;
}

static gboolean wants_puzzle(const Bank *bank, int id)
{
    return pincer_techniques_default() & pincer_technique_bit(id) &&
           bank->puzzles[id].count < PUZZLES_WANTED &&
           bank->puzzles[id].failed_hunts < MAX_FAILED_HUNTS;
}

static PincerTechniqueSet still_wanted(const Bank *bank)
{
    PincerTechniqueSet wanted = 0;

    for (int id = 0; id < PINCER_N_TECHNIQUES; id++)
        if (wants_puzzle(bank, id) || bank->drills[id].count < DRILLS_WANTED)
            wanted |= pincer_technique_bit(id);
    return wanted;
}

static void harvest(Bank *bank, const PincerBoard *puzzle, PincerTechniqueSet near)
{
    for (; near; near &= near - 1) {
        int id = __builtin_ctzll(near);
        bank->hunt.technique = &pincer_techniques[id];
        if (bank->drills[id].count < DRILLS_WANTED)
            store(&bank->drills[id], bank->hunt.technique, puzzle);
        if (!wants_puzzle(bank, id))
            continue;
        if (pincer_hunt_from(&bank->hunt, puzzle, CHANGES_PER_HUNT))
            store(&bank->puzzles[id], bank->hunt.technique, &bank->hunt.puzzle);
        else
            bank->puzzles[id].failed_hunts++;
    }
}

/* Surveys and harvests a puzzle, and returns a measure of how hard it is. */
static int examine(Bank *bank, const PincerBoard *puzzle, gboolean *has_net)
{
    PincerSurvey survey;

    pincer_surveyor_survey(bank->hunt.surveyor, puzzle, G_MAXINT, still_wanted(bank), &survey);
    harvest(bank, puzzle, survey.drills);
    *has_net = survey.top_rung >= pincer_techniques[PINCER_TECHNIQUE_FORCING_NET].rung;
    return survey.top_rung * PINCER_N_CANDIDATES + survey.n_top_steps;
}

static void fill(Bank *bank, PincerClueSymmetry symmetry, guint64 n_puzzles)
{
    PincerBoard hardest;
    int record = -1;

    bank->hunt.symmetry = symmetry;
    for (int id = 0; id < PINCER_N_TECHNIQUES; id++)
        bank->puzzles[id].count = bank->puzzles[id].failed_hunts = 0;
    for (guint64 i = 1; i <= n_puzzles; i++) {
        gboolean climbing = record >= 0 && i % PUZZLES_PER_CLIMB_STEP == 0 &&
                            wants_puzzle(bank, PINCER_TECHNIQUE_FORCING_NET);
        PincerBoard puzzle = climbing ? pincer_clues_mutate(&hardest, symmetry, bank->hunt.random)
                                      : pincer_clues_random(symmetry, bank->hunt.random);
        if (climbing && pincer_board_equal(&puzzle, &hardest))
            continue;
        gboolean has_net = FALSE;
        int hardness = examine(bank, &puzzle, &has_net);
        if (hardness >= record) {
            hardest = puzzle;
            record = has_net ? -1 : hardness;
        }
    }
    printf("%s, still short:", pincer_clue_symmetry_key(symmetry));
    for (int id = 0; id < PINCER_N_TECHNIQUES; id++)
        if (bank->puzzles[id].count < PUZZLES_WANTED)
            printf(" %s (%d)", pincer_techniques[id].key, bank->puzzles[id].count);
    putchar('\n');
}

static gboolean save(const char *folder, const char *name, const Bin *bins, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GString) text = g_string_new("# Made by build-aux/tools/make-bank.c.\n");

    for (int id = 0; id < PINCER_N_TECHNIQUES; id++)
        g_string_append(text, bins[id].lines->str);
    return g_file_set_contents(path, text->str, (gssize)text->len, error);
}

int main(int argc, char **argv)
{
    guint64 n_puzzles = DEFAULT_PUZZLES;
    g_autoptr(GError) error = NULL;

    if (argc < 2 || argc > 3 || !g_file_test(argv[1], G_FILE_TEST_IS_DIR) ||
        (argc == 3 && !g_ascii_string_to_unsigned(argv[2], 10, 1, G_MAXINT, &n_puzzles, NULL))) {
        g_printerr("Usage: make-bank FOLDER [N]\n");
        return 2;
    }
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    PincerSurveyor surveyor;
    Bank bank = {.hunt = {.surveyor = &surveyor, .random = random}};
    pincer_surveyor_init(&surveyor);
    for (int id = 0; id < PINCER_N_TECHNIQUES; id++) {
        bank.puzzles[id].lines = g_string_new(NULL);
        bank.drills[id].lines = g_string_new(NULL);
    }

    for (int symmetry = 0; symmetry < PINCER_N_CLUE_SYMMETRIES; symmetry++)
        fill(&bank, symmetry, n_puzzles);
    if (!save(argv[1], "puzzles.txt", bank.puzzles, &error) ||
        !save(argv[1], "drills.txt", bank.drills, &error))
        g_printerr("make-bank: %s\n", error->message);

    for (int id = 0; id < PINCER_N_TECHNIQUES; id++) {
        g_string_free(bank.puzzles[id].lines, TRUE);
        g_string_free(bank.drills[id].lines, TRUE);
    }
    pincer_surveyor_clear(&surveyor);
    return error != NULL;
}
