#include "solver/rating/findings.h"

#include <string.h>

void pincer_se_findings_reset(SeFindings *findings, const SeWeb *web, gboolean nested)
{
    findings->nested = nested;
    findings->best = SE_NO_KEY;
    findings->placed = -1;
    se_set_clear(&findings->eliminated);
    if (nested)
        memset(findings->keys, 0xff, web->count * sizeof *findings->keys);
}

static void keep_for(SeFindings *findings, const SeChain *chain, int id)
{
    if (chain->key < findings->keys[id]) {
        findings->keys[id] = chain->key;
        findings->chains[id] = *chain;
        se_set_add(&findings->eliminated, id);
    }
}

void pincer_se_findings_add_set(SeFindings *findings, const SeChain *chain, const SeSet *victims)
{
    if (findings->nested) {
        SE_FOREACH_ID(id, victims)
            keep_for(findings, chain, id);
    } else if (chain->key < findings->best) {
        findings->best = chain->key;
        findings->placed = -1;
        findings->eliminated = *victims;
    }
}

void pincer_se_findings_add(SeFindings *findings, const SeWeb *web, const SeView *view,
                            const SeChain *chain, int conclusion)
{
    int id = se_node_id(conclusion);

    if (!findings->nested) {
        if (chain->key >= findings->best)
            return;
        findings->best = chain->key;
        findings->placed = se_node_is_true(conclusion) ? id : -1;
        se_set_clear(&findings->eliminated);
        if (!se_node_is_true(conclusion))
            se_set_add(&findings->eliminated, id);
    } else if (se_node_is_true(conclusion)) {
        for (int i = 0; i < web->rivals[id].in_cell; i++) {
            if (view->states[web->rivals[id].ids[i]] == SE_OPEN)
                keep_for(findings, chain, web->rivals[id].ids[i]);
        }
    } else {
        keep_for(findings, chain, id);
    }
}
