#include "core/names.h"
#include "core/verifier.h"
#include "support/positions.h"

static PincerPremiseSet premises(const char *names)
{
    PincerPremiseSet set = {0};
    g_auto(GStrv) list = g_strsplit(names, " ", -1);
    for (int premise = 0; premise < PINCER_N_PREMISES; premise++) {
        if (g_strv_contains((const char *const *)list, pincer_premise_name(premise).text))
            pincer_premises_add(&set, premise);
    }
    g_assert_cmpint(pincer_premises_count(&set), ==, g_strv_length(list));
    return set;
}

typedef struct {
    const char *name;
    const char *position;
    const char *premises;
    const char *placements;
    const char *eliminations;
    PincerVerdict verdict;
} Proof;

static const Proof proofs[] = {
    {"turbot-fish", TEST_TURBOT_FISH, "5r3 5b7", "", "5r7c4", PINCER_VERDICT_PROVEN},
    {"swordfish", TEST_SWORDFISH, "2r1 2r7 2r9", "", "2r2c5 2r3c9", PINCER_VERDICT_PROVEN},
    {"xy-wing", TEST_XY_WING, "r5c5 r5c2 r8c5", "", "7r8c2", PINCER_VERDICT_PROVEN},
    {"missing-premise", TEST_SWORDFISH, "2r1 2r7", "", "2r2c5", PINCER_VERDICT_UNPROVEN},
    {"no-premises", TEST_TURBOT_FISH, "", "", "5r7c4", PINCER_VERDICT_UNPROVEN},
    {"wrong-premise", TEST_TURBOT_FISH, "5r3 5b8", "", "5r7c4", PINCER_VERDICT_UNPROVEN},
    {"one-elimination-too-many", TEST_TURBOT_FISH, "5r3 5b7", "", "5r7c4 5r7c5",
     PINCER_VERDICT_UNPROVEN},
    {"an-end-is-not-placed", TEST_TURBOT_FISH, "5r3 5b7", "5r3c4", "", PINCER_VERDICT_UNPROVEN},
    {"placed-and-eliminated", TEST_TURBOT_FISH, "5r3 5b7", "5r7c4", "5r7c4",
     PINCER_VERDICT_UNPROVEN},
    {"no-conclusion", TEST_TURBOT_FISH, "5r3 5b7", "", "", PINCER_VERDICT_MALFORMED},
    {"dead-candidate", TEST_TURBOT_FISH, "5r3 5b7", "", "9r7c4", PINCER_VERDICT_MALFORMED},
    {"filled-cell-as-premise", TEST_TURBOT_FISH, "r1c2", "", "5r7c5", PINCER_VERDICT_MALFORMED},
    {"met-house-as-premise", TEST_TURBOT_FISH, "1r1", "", "5r7c5", PINCER_VERDICT_MALFORMED},
};

static void test_proof(gconstpointer data)
{
    const Proof *proof = data;
    PincerBoard board = test_board(proof->position);
    PincerStep step = {
        .placements = test_candidates(proof->placements),
        .eliminations = test_candidates(proof->eliminations),
        .premises = premises(proof->premises),
    };
    g_assert_cmpint(pincer_verify_step(&board, &step), ==, proof->verdict);
}

static void test_placement(void)
{
    PincerBoard board = test_board(TEST_TURBOT_FISH);
    PincerPremiseSet row = premises("5r3");
    int candidate = pincer_candidate_from_name("5r3c4");
    g_assert_cmpint(pincer_verify_placement(&board, &row, candidate), ==, PINCER_VERDICT_UNPROVEN);
    pincer_board_eliminate(&board, pincer_cell_from_name("r3c2"), 5);
    g_assert_cmpint(pincer_verify_placement(&board, &row, candidate), ==, PINCER_VERDICT_PROVEN);
}

static void test_derive(void)
{
    PincerBoard board = test_board(TEST_SWORDFISH);
    PincerPremiseSet rows = premises("2r1 2r7 2r9");
    PincerCandidateSet placements;
    PincerCandidateSet eliminations;
    g_assert_cmpint(pincer_derive_conclusions(&board, &rows, &placements, &eliminations), ==,
                    PINCER_VERDICT_PROVEN);
    /* Beyond the fish: whichever of r7c9 and r9c9 is the 2, it lies in box 9. */
    PincerCandidateSet expected = test_candidates("2r2c5 2r3c9 2r8c8");
    g_assert_true(pincer_candidates_equal(&eliminations, &expected));
    g_assert_true(pincer_candidates_is_empty(&placements));

    pincer_board_eliminate_all(&board, &board.live);
    g_assert_cmpint(pincer_derive_conclusions(&board, &rows, &placements, &eliminations), ==,
                    PINCER_VERDICT_MALFORMED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(proofs); i++) {
        g_autofree char *path = g_strconcat("/verifier/step/", proofs[i].name, NULL);
        g_test_add_data_func(path, &proofs[i], test_proof);
    }
    g_test_add_func("/verifier/placement", test_placement);
    g_test_add_func("/verifier/derive", test_derive);
    return g_test_run();
}
