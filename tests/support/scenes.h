/* Seeded overlays for testing the painter. They need not mean anything. */
#pragma once

#include "core/board.h"
#include "core/overlay.h"

#define TEST_AWKWARD_TITLE "<b>&\"=1+1"

/* A walk from candidate to rival candidate, with alternating marks and links. */
void test_add_random_chain(PincerOverlay *overlay, const PincerBoard *board, int n_nodes,
                           gboolean directed, GRand *random);
/* A chain, and something of every other role. */
PincerOverlay test_random_overlay(const PincerBoard *board, GRand *random);

/* Whether the bytes hold the text. */
gboolean test_bytes_contain(GBytes *bytes, const char *text);
/* What pdftotext reads in a PDF; NULL, with the test skipped, where it is not installed. */
char *test_pdf_text(GBytes *pdf);
