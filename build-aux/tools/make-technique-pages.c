/* Writes techniques.md, and a picture of each technique, into a folder:
 *
 *     make-technique-pages docs [KEY...]
 *
 * With keys, only those pictures are redrawn. The positions are the generator's drills, from fixed
 * seeds. */
#include <stdlib.h>

#include "explain/explain.h"
#include "generator/generator.h"
#include "render/output.h"
#include "render/picture.h"
#include "solver/solver.h"
#include "technique-summaries.h"

enum {
    PICTURE_SIZE = 600,
    N_SEEDS = 8,
};

typedef struct {
    PincerBoard board;
    PincerExplanation *explanation;
    int clutter;
} Example;

static int clutter_of(const PincerBoard *board, const PincerOverlay *overlay)
{
    PincerCellSet in_sets = 0;
    int overlap = 0;
    for (int set = 0; set < overlay->n_sets; set++) {
        overlap += pincer_cells_count(in_sets & overlay->sets[set]);
        in_sets |= overlay->sets[set];
    }
    /* A grid that is nearly full looks contrived. */
    return ABS(pincer_candidates_count(&board->live) - 80) + 4 * overlay->n_links +
           10 * overlay->n_groups + 4 * pincer_cells_count(in_sets) + 40 * overlap;
}

/* The clearest of a few drills. */
static gboolean find_example(const PincerTechnique *technique, Example *best, GError **error)
{
    g_autoptr(PincerGenerator) generator = pincer_generator_new();
    g_autoptr(PincerSolver) solver = pincer_solver_new();
    pincer_solver_set_techniques(solver, pincer_technique_bit(technique->id));
    for (guint64 seed = 1; seed <= N_SEEDS; seed++) {
        Example example = {0};
        if (!pincer_generator_make_drill(generator, technique, seed, &example.board, NULL, error))
            return FALSE;
        g_autoptr(PincerAnswer) hint = pincer_solver_hint(solver, &example.board, NULL);
        g_assert(hint->steps->len == 1);
        example.explanation = pincer_explain(&example.board, hint->steps->pdata[0]);
        example.clutter = clutter_of(&example.board, &example.explanation->overlay);
        if (!best->explanation || example.clutter < best->clutter) {
            Example worse = *best;
            *best = example;
            example = worse;
        }
        g_clear_pointer(&example.explanation, pincer_explanation_free);
    }
    return TRUE;
}

static gboolean draw_technique(const char *folder, const PincerTechnique *technique, GError **error)
{
    Example example = {0};
    gboolean found = find_example(technique, &example, error);
    g_autoptr(PincerExplanation) explanation = example.explanation;
    if (!found)
        return FALSE;

    PincerPicture picture = {&example.board, &explanation->overlay,
                             .caption = explanation->caption};
    PincerPictureOptions options = PINCER_PICTURE_OPTIONS_DEFAULT;
    options.size = PICTURE_SIZE;
    g_autofree char *name = g_strconcat(technique->key, ".png", NULL);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "techniques", name, NULL);
    return pincer_picture_save(&picture, &options, file, error);
}

static void append_ladder(GString *page)
{
    g_string_append(page, "## The ladder\n\n| Rung | Level | Techniques |\n|---|---|---|");
    for (int id = 0; id < PINCER_N_TECHNIQUES; id++) {
        const PincerTechnique *technique = &pincer_techniques[id];
        if (id == 0 || technique->rung != technique[-1].rung)
            g_string_append_printf(page, "%s\n| %d | %s | ", id ? " |" : "", technique->rung,
                                   pincer_level_name(technique->level));
        else
            g_string_append(page, ", ");
        g_autofree char *anchor = g_strdelimit(g_ascii_strdown(technique->name, -1), " ", '-');
        g_string_append_printf(page, "[%s](#%s)", technique->name, anchor);
    }
    g_string_append(page, " |\n");
}

static void append_technique(GString *page, const PincerTechnique *technique)
{
    g_assert(summaries[technique->id]);
    g_string_append_printf(page, "\n### %s\n\n`%s`, rung %d. %s", technique->name, technique->key,
                           technique->rung, summaries[technique->id]);
    if (technique->traits & PINCER_TRAIT_UNIQUENESS)
        g_string_append(page, " It is used only where the puzzle has one solution.");
    if (technique->traits & PINCER_TRAIT_ON_REQUEST)
        g_string_append(page, " It is off unless asked for.");
    g_string_append_printf(page, "\n\n![%s](techniques/%s.png)\n", technique->name, technique->key);
}

static gboolean write_page(const char *folder, GError **error)
{
    GString *page = g_string_new(
        "<!-- Written by build-aux/tools/make-technique-pages.c. -->\n# Techniques\n\n"
        "A hint comes from the lowest rung that has a step, and a puzzle's level is that of its "
        "hardest step.\nThe keys are those of `--technique`. [Diagrams](diagrams.md) explains the "
        "marks. Each picture\ncarries its position: open it in Pincer to play on from there.\n\n"
        "A *house* is a row, column or box. Two candidates have a *strong link* if at least one is "
        "true, and\na *weak link* if at most one is.\n\n");
    append_ladder(page);
    for (int id = 0; id < PINCER_N_TECHNIQUES; id++) {
        const PincerTechnique *technique = &pincer_techniques[id];
        if (id == 0 || technique->level != technique[-1].level)
            g_string_append_printf(page, "\n## %s\n", pincer_level_name(technique->level));
        append_technique(page, technique);
    }
    g_autoptr(GBytes) content = g_string_free_to_bytes(page);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "techniques.md", NULL);
    return pincer_output_save(file, content, error);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        g_printerr("Usage: make-technique-pages FOLDER [KEY...]\n");
        return 2;
    }
    g_autofree char *pictures = g_build_filename(argv[1], "techniques", NULL);
    g_mkdir_with_parents(pictures, 0777);

    g_autoptr(GError) error = NULL;
    if (!write_page(argv[1], &error)) {
        g_printerr("%s\n", error->message);
        return EXIT_FAILURE;
    }
    int status = EXIT_SUCCESS;
    for (int id = 0; id < PINCER_N_TECHNIQUES; id++) {
        const PincerTechnique *technique = &pincer_techniques[id];
        gboolean wanted =
            argc == 2 || g_strv_contains((const char *const *)argv + 2, technique->key);
        if (wanted && !draw_technique(argv[1], technique, &error)) {
            g_printerr("%s: %s\n", technique->key, error->message);
            g_clear_error(&error);
            status = EXIT_FAILURE;
        }
    }
    return status;
}
