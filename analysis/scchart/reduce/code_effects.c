#include "analysis/scchart/reduce/steps.h"

void reduce_code_effects(Reduction *reduction)
{
    (void)reduction;
}
