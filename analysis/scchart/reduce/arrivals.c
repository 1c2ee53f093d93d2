#include "analysis/scchart/reduce/arrivals.h"

Actions *region_arrivals(Arena *arena, const Region *region)
{
    for (uint32_t i = 0; i < region->states.count; i++)
        region->states.items[i]->mark = i;
    Actions *arrivals = arena_array(arena, Actions, region->states.count);
    vec_each (state, region->states)
        vec_each (transition, state->transitions)
            vec_push(arena, &arrivals[transition->target->mark], transition);
    return arrivals;
}
