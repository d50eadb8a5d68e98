/* The strong links of a position, found once and shared by the engines. */
#pragma once

#include "solver/search.h"

/* A digit's only two places in a house. */
typedef struct {
    guint8 cells[2]; /* the lower first */
    guint8 house;
} PincerConjugatePair;

typedef struct {
    PincerCellSet bivalue;
    /* In the order of their houses. Two cells that are a pair in a line and in a box come twice. */
    PincerConjugatePair pairs[PINCER_DIGIT_SLOTS][PINCER_N_HOUSES];
    int n_pairs[PINCER_DIGIT_SLOTS];
} PincerLinks;

/* A digit's three or more places in a house, split into two parts that each lie within one box
 * and one line. */
typedef struct {
    PincerCellSet parts[2];
    int house;
} PincerGroupedLink;

enum {
    PINCER_MAX_GROUPED_LINKS = 18 + 9 * 6 /* a line splits in one way, a box along its six lines */
};

typedef struct {
    PincerGroupedLink links[PINCER_DIGIT_SLOTS][PINCER_MAX_GROUPED_LINKS];
    int n_links[PINCER_DIGIT_SLOTS];
} PincerGroupedLinks;

/* These last until the search moves to another position. */
const PincerLinks *pincer_search_links(PincerSearch *search);
const PincerGroupedLinks *pincer_search_grouped_links(PincerSearch *search);
