#include "analysis/scchart/reduce/steps.h"

void reduce_deferral(Reduction *reduction)
{
    (void)reduction;
}
