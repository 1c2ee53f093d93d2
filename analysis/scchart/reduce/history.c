#include "analysis/scchart/reduce/steps.h"

void reduce_history(Reduction *reduction)
{
    (void)reduction;
}
