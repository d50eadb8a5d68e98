#include "generator/survey.h"

void pincer_surveyor_init(PincerSurveyor *surveyor)
{
    *surveyor = (PincerSurveyor){pincer_solver_new(), pincer_search_new(), NULL};
}

void pincer_surveyor_clear(PincerSurveyor *surveyor)
{
    g_clear_pointer(&surveyor->solver, pincer_solver_free);
    g_clear_pointer(&surveyor->search, pincer_search_free);
}

int pincer_drill_clear_rung(const PincerTechnique *technique)
{
    if (technique->traits & PINCER_TRAIT_ON_REQUEST)
        return pincer_techniques[PINCER_TECHNIQUE_X_CHAIN].rung;
    return technique->rung - 1;
}

static gboolean note_step(const PincerStep *step, gpointer found)
{
    *(gboolean *)found = TRUE;
    return FALSE;
}

static gboolean applies(PincerSurveyor *surveyor, const PincerBoard *board,
                        const PincerTechnique *technique)
{
    gboolean found = FALSE;

    pincer_search_set_board(surveyor->search, board);
    pincer_search_set_cancellable(surveyor->search, surveyor->cancellable);
    pincer_search_run(surveyor->search, technique, PINCER_GOAL_BEST, note_step, &found);
    return found;
}

/* `hinted` is the technique of the position's hint. */
static void look_for_drills(PincerSurveyor *surveyor, const PincerBoard *board,
                            const PincerTechnique *hinted, PincerTechniqueSet watched,
                            PincerSurvey *survey)
{
    for (watched &= ~survey->drills; watched; watched &= watched - 1) {
        const PincerTechnique *technique = &pincer_techniques[__builtin_ctzll(watched)];
        if (hinted->rung <= pincer_drill_clear_rung(technique) || hinted->rung > technique->rung ||
            (technique != hinted && !applies(surveyor, board, technique)))
            continue;
        if (!survey->drills)
            survey->drill = *board;
        survey->drills |= pincer_technique_bit(technique->id);
    }
}

void pincer_surveyor_survey(PincerSurveyor *surveyor, const PincerBoard *puzzle, int max_rung,
                            PincerTechniqueSet watched, PincerSurvey *survey)
{
    PincerTechniqueSet singles =
        pincer_techniques_up_to_rung(pincer_techniques[PINCER_TECHNIQUE_NAKED_SINGLE].rung);
    PincerBoard board = *puzzle;

    *survey = (PincerSurvey){0};
    pincer_solver_set_techniques(surveyor->solver, pincer_techniques_default() &
                                                       pincer_techniques_up_to_rung(max_rung));
    for (;;) {
        if (!(watched & ~survey->drills & singles))
            pincer_board_fill_singles(&board);
        if (!board.empty)
            break;
        g_autoptr(PincerAnswer) hint =
            pincer_solver_hint(surveyor->solver, &board, surveyor->cancellable);
        const PincerStep *step = pincer_answer_hardest_step(hint);
        if (!step)
            break;
        look_for_drills(surveyor, &board, step->technique, watched, survey);
        if (step->technique->rung > survey->top_rung) {
            survey->top_rung = step->technique->rung;
            survey->n_top_steps = 0;
        }
        survey->n_top_steps += step->technique->rung == survey->top_rung;
        survey->used |= pincer_technique_bit(step->technique->id);
        pincer_step_apply(step, &board);
    }
    survey->unsolved = board.empty;
}

const PincerTechnique *pincer_surveyor_label(PincerSurveyor *surveyor, const PincerBoard *puzzle)
{
    pincer_solver_set_techniques(surveyor->solver, pincer_techniques_default());
    g_autoptr(PincerAnswer) path =
        pincer_solver_path(surveyor->solver, puzzle, surveyor->cancellable);
    const PincerStep *hardest = pincer_answer_hardest_step(path);

    return hardest && path->n_solutions == 1 && path->outcome == PINCER_OUTCOME_SOLVED
               ? hardest->technique
               : NULL;
}
