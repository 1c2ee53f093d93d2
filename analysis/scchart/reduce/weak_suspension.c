#include "analysis/scchart/reduce/steps.h"

void reduce_weak_suspension(Reduction *reduction)
{
    (void)reduction;
}
