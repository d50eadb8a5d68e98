/* What the explainers of PINCER_SHAPE_ALS share. They tell the argument in parts, drawing on one
 * scene as they go; the scene's last state is the step's picture. */
#pragma once

#include "core/explanation.h"
#include "core/patterns/als.h"
#include "core/step.h"

typedef struct {
    const PincerBoard *board;
    const PincerStep *step;
    const PincerAlsPattern *pattern;
    PincerExplanation *out;
    PincerOverlay scene;
    GString *notation; /* up to the arrow */
} PincerAlsStory;

/* Ends an argument which shows that the pattern's digit is in one of `cells`. */
void pincer_als_story_conclude(PincerAlsStory *story, PincerCellSet cells);
/* Writes a set in Eureka notation, as (1=264)r5c789. */
void pincer_als_story_write_set(PincerAlsStory *story, const PincerAlsMember *set);

static inline PincerCellSet pincer_als_story_places(const PincerAlsStory *story,
                                                    PincerCellSet cells, int digit)
{
    return story->board->live.cells[digit] & cells;
}

void pincer_explain_als_chain(PincerAlsStory *story);
void pincer_explain_als_loop(PincerAlsStory *story);
void pincer_explain_death_blossom(PincerAlsStory *story);
void pincer_explain_bent_set(PincerAlsStory *story);
void pincer_explain_sue_de_coq(PincerAlsStory *story);
