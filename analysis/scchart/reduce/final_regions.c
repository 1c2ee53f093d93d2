/* All states of a final region are final. */
#include "analysis/scchart/reduce/steps.h"

static void reduce_state(Reduction *reduction, State *parent)
{
    (void)reduction;
    vec_each (region, parent->regions) {
        if (!region->is_final)
            continue;
        region->is_final = false;
        vec_each (state, region->states)
            state->is_final = true;
    }
}

void reduce_final_regions(Reduction *reduction)
{
    reduction_each_state(reduction, reduction->root, reduce_state);
}
