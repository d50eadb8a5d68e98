#include "learn/family.h"

#include "solver/engines/finders.h"

static PincerFamily family_of_chain(const PincerTechnique *technique)
{
    if (technique->size == 2 && technique->traits == PINCER_TRAIT_HOUSE_LINKS)
        return PINCER_FAMILY_TURBOT;
    if (technique->id == PINCER_TECHNIQUE_XY_WING)
        return PINCER_FAMILY_WING;
    return technique->level < PINCER_LEVEL_EXPERT ? PINCER_FAMILY_SHAPE : PINCER_FAMILY_CHAIN;
}

PincerFamily pincer_family_of(const PincerTechnique *technique)
{
    static const struct {
        PincerFinder find;
        PincerFamily family;
    } by_engine[] = {
        {pincer_find_singles, PINCER_FAMILY_SINGLE},
        {pincer_find_intersections, PINCER_FAMILY_INTERSECTION},
        {pincer_find_subsets, PINCER_FAMILY_SUBSET},
        {pincer_find_fish, PINCER_FAMILY_FISH},
        {pincer_find_bent_sets, PINCER_FAMILY_WING},
        {pincer_find_colouring, PINCER_FAMILY_COLOURING},
        {pincer_find_sue_de_coq, PINCER_FAMILY_SETS},
        {pincer_find_als_chains, PINCER_FAMILY_SETS},
        {pincer_find_death_blossoms, PINCER_FAMILY_SETS},
    };

    if (technique->traits & PINCER_TRAIT_UNIQUENESS)
        return PINCER_FAMILY_DEADLY;
    if (technique->find == pincer_find_chains)
        return family_of_chain(technique);
    for (gsize i = 0; i < G_N_ELEMENTS(by_engine); i++)
        if (technique->find == by_engine[i].find)
            return by_engine[i].family;
    return PINCER_FAMILY_OPEN;
}
