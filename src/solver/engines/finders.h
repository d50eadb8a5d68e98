/* The engines' entry points. Each is a PincerFinder, named by rows of the technique table. */
#pragma once

#include "solver/search.h"

void pincer_find_singles(PincerSearch *search, const PincerTechnique *technique);
void pincer_find_intersections(PincerSearch *search, const PincerTechnique *technique);
void pincer_find_subsets(PincerSearch *search, const PincerTechnique *technique);
void pincer_find_fish(PincerSearch *search, const PincerTechnique *technique);
void pincer_find_chains(PincerSearch *search, const PincerTechnique *technique);
void pincer_find_bent_sets(PincerSearch *search, const PincerTechnique *technique);
void pincer_find_deadly_loops(PincerSearch *search, const PincerTechnique *technique);
void pincer_find_avoidable_rectangles(PincerSearch *search, const PincerTechnique *technique);
void pincer_find_bugs(PincerSearch *search, const PincerTechnique *technique);
void pincer_find_colouring(PincerSearch *search, const PincerTechnique *technique);
void pincer_find_sue_de_coq(PincerSearch *search, const PincerTechnique *technique);
void pincer_find_als_chains(PincerSearch *search, const PincerTechnique *technique);
void pincer_find_death_blossoms(PincerSearch *search, const PincerTechnique *technique);
void pincer_find_forcing_chains(PincerSearch *search, const PincerTechnique *technique);
void pincer_find_forcing_nets(PincerSearch *search, const PincerTechnique *technique);
void pincer_find_complex_fish(PincerSearch *search, const PincerTechnique *technique);
void pincer_find_templates(PincerSearch *search, const PincerTechnique *technique);
