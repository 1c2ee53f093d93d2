#include "analysis/scchart/reduce/steps.h"

void reduce_periods(Reduction *reduction)
{
    (void)reduction;
}
