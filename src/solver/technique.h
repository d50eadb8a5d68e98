/* The techniques. Hints, preferences, the command line, lessons and tests all iterate this table.
 */
#pragma once

#include "core/step.h"

typedef struct PincerSearch PincerSearch;

typedef enum {
#define TECHNIQUE(id, ...) PINCER_TECHNIQUE_##id,
#include "solver/technique-table.h"
#undef TECHNIQUE
    PINCER_N_TECHNIQUES,
} PincerTechniqueId;

typedef enum {
    PINCER_LEVEL_EASY,
    PINCER_LEVEL_MEDIUM,
    PINCER_LEVEL_HARD,
    PINCER_LEVEL_EXPERT,
    PINCER_LEVEL_EXTREME,
    PINCER_N_LEVELS,
} PincerLevel;

/* The parameters of the engines, and two facts for their callers. */
typedef enum {
    PINCER_TRAIT_UNIQUENESS = 1 << 0, /* sound only where the givens have one solution */
    PINCER_TRAIT_ON_REQUEST = 1 << 1, /* off unless asked for */
    PINCER_TRAIT_NAKED = 1 << 2,
    PINCER_TRAIT_HIDDEN = 1 << 3,
    PINCER_TRAIT_FINS = 1 << 4,
    PINCER_TRAIT_SASHIMI = 1 << 5,
    PINCER_TRAIT_MUTANT = 1 << 6,
    PINCER_TRAIT_CELL_LINKS = 1 << 7,  /* strong links between a cell's two candidates */
    PINCER_TRAIT_HOUSE_LINKS = 1 << 8, /* strong links between a digit's two places */
    PINCER_TRAIT_GROUPS = 1 << 9,
    PINCER_TRAIT_SETS = 1 << 10,
    PINCER_TRAIT_LOOPS = 1 << 11,
} PincerTrait;

/* Reports the technique's steps, and no other's, to the search. */
typedef void (*PincerFinder)(PincerSearch *search, const PincerTechnique *technique);

struct PincerTechnique {
    const char *key;  /* the same in every release and language */
    const char *name; /* in English; see pincer_technique_name() */
    PincerFinder find;
    PincerTechniqueId id;
    int rung;
    PincerLevel level;
    int size;     /* in the engine's own unit (lines, links, sets, depth); 0 for any */
    guint traits; /* PincerTrait */
};

extern const PincerTechnique pincer_techniques[PINCER_N_TECHNIQUES];

/* NULL for an unknown key. */
const PincerTechnique *pincer_technique_from_key(const char *key);
const char *pincer_technique_name(const PincerTechnique *technique);

static inline gboolean pincer_technique_is_single(const PincerTechnique *technique)
{
    return technique->level == PINCER_LEVEL_EASY;
}

typedef guint64 PincerTechniqueSet;
G_STATIC_ASSERT(PINCER_N_TECHNIQUES < 64);
#define PINCER_ALL_TECHNIQUES (((PincerTechniqueSet)1 << PINCER_N_TECHNIQUES) - 1)

static inline PincerTechniqueSet pincer_technique_bit(PincerTechniqueId id)
{
    return (PincerTechniqueSet)1 << id;
}

/* All but those on request. */
PincerTechniqueSet pincer_techniques_default(void);
PincerTechniqueSet pincer_techniques_with_trait(PincerTrait trait);
PincerTechniqueSet pincer_techniques_up_to_rung(int rung);

const char *pincer_level_key(PincerLevel level);
const char *pincer_level_name(PincerLevel level);
gboolean pincer_level_from_key(const char *key, PincerLevel *level);
