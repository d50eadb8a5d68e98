#include "generator/bank.h"

#include <gio/gio.h>
#include <string.h>

static PincerBoard read_cells(const char *text)
{
    guint8 digits[PINCER_N_CELLS];
    PincerCellSet givens = 0;
    PincerBoard puzzle;

    g_assert(strspn(text, ".123456789") == PINCER_N_CELLS);
    for (int cell = 0; cell < PINCER_N_CELLS; cell++) {
        digits[cell] = text[cell] == '.' ? 0 : text[cell] - '0';
        givens |= digits[cell] ? pincer_cell_bit(cell) : 0;
    }
    pincer_board_init_digits(&puzzle, digits, givens);
    return puzzle;
}

GArray *pincer_bank_list(PincerBankShelf shelf, const PincerTechnique *technique,
                         PincerClueSymmetry symmetry)
{
    g_autoptr(GBytes) bytes =
        g_resources_lookup_data(shelf == PINCER_BANK_PUZZLES ? "/app/pincer/Pincer/bank/puzzles.txt"
                                                             : "/app/pincer/Pincer/bank/drills.txt",
                                G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autofree char *start = g_strdup_printf("\n%s ", technique->key);
    GArray *puzzles = g_array_new(FALSE, FALSE, sizeof(PincerBoard));

    /* A resource's data ends in a zero byte. */
    for (const char *text = g_bytes_get_data(bytes, NULL); (text = strstr(text, start));) {
        text += strlen(start);
        PincerBoard puzzle = read_cells(text);
        if (pincer_clue_symmetry_holds(symmetry, puzzle.givens))
            g_array_append_val(puzzles, puzzle);
    }
    return puzzles;
}
