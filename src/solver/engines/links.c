#include "solver/engines/links.h"

static void fill_links(gpointer block, PincerSearch *search)
{
    PincerLinks *links = block;

    for (int digit = 1; digit <= 9; digit++) {
        PincerCellSet live = search->board.live.cells[digit];
        int n_pairs = 0;

        for (int house = 0; live && house < PINCER_N_HOUSES; house++) {
            PincerCellSet places = live & pincer_house_cells[house];
            PincerCellSet rest = places & (places - 1);

            if (rest && !pincer_cells_several(rest))
                links->pairs[digit][n_pairs++] = (PincerConjugatePair){
                    {pincer_cells_first(places), pincer_cells_first(rest)}, house};
        }
        links->n_pairs[digit] = n_pairs;
    }
    links->bivalue = pincer_board_bivalue_cells(&search->board);
}

const PincerLinks *pincer_search_links(PincerSearch *search)
{
    static const PincerCacheClass cache_class = {sizeof(PincerLinks), fill_links};
    return pincer_search_cache(search, &cache_class);
}

/* Those of the cells that share a house of this kind with the first of them. */
static PincerCellSet with_first(PincerCellSet cells, PincerHouseKind kind)
{
    return cells & pincer_house_cells[pincer_cell_houses[pincer_cells_first(cells)][kind]];
}

static int split_line(PincerCellSet places, int line, PincerGroupedLink *out)
{
    PincerCellSet part = with_first(places, PINCER_HOUSE_BOX);
    PincerCellSet rest = places & ~part;

    if (!rest || rest != with_first(rest, PINCER_HOUSE_BOX))
        return 0;
    *out = (PincerGroupedLink){{part, rest}, line};
    return 1;
}

static int split_box(PincerCellSet places, int box, PincerGroupedLink *out)
{
    const guint8 *corner = pincer_cell_houses[pincer_house_members[box][0]];
    int n_splits = 0;

    for (int i = 0; i < 6; i++) {
        PincerCellSet part = places & pincer_house_cells[corner[i / 3] + i % 3];
        PincerCellSet rest = places & ~part;
        gboolean known = FALSE;

        if (!part || !rest ||
            (rest != with_first(rest, PINCER_HOUSE_ROW) &&
             rest != with_first(rest, PINCER_HOUSE_COLUMN)))
            continue;
        for (int j = 0; j < n_splits; j++)
            known |= out[j].parts[0] == part || out[j].parts[1] == part;
        if (!known)
            out[n_splits++] = (PincerGroupedLink){{part, rest}, box};
    }
    return n_splits;
}

static void fill_grouped_links(gpointer block, PincerSearch *search)
{
    PincerGroupedLinks *grouped = block;

    for (int digit = 1; digit <= 9; digit++) {
        PincerGroupedLink *links = grouped->links[digit];
        int n_links = 0;

        for (int house = 0; house < PINCER_N_HOUSES; house++) {
            PincerCellSet places = pincer_board_places(&search->board, house, digit);

            if (!pincer_cells_several(places & (places - 1)))
                continue;
            if (pincer_house_kind(house) == PINCER_HOUSE_BOX)
                n_links += split_box(places, house, links + n_links);
            else
                n_links += split_line(places, house, links + n_links);
        }
        grouped->n_links[digit] = n_links;
    }
}

const PincerGroupedLinks *pincer_search_grouped_links(PincerSearch *search)
{
    static const PincerCacheClass cache_class = {sizeof(PincerGroupedLinks), fill_grouped_links};
    return pincer_search_cache(search, &cache_class);
}
