#include "analysis/hardware/optimise.h"

#include "analysis/hardware/design.h"

Design *design_optimise(Design *plain, Goal goal)
{
    return goal == GOAL_NONE ? plain : design_compact(plain, NULL);
}
