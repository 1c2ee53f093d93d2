#include "analysis/scchart/reduce/steps.h"

void reduce_odes(Reduction *reduction)
{
    (void)reduction;
}
