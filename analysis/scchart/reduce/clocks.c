#include "analysis/scchart/reduce/steps.h"

void reduce_clocks(Reduction *reduction)
{
    (void)reduction;
}
