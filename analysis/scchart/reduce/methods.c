#include "analysis/scchart/reduce/steps.h"

void reduce_methods(Reduction *reduction)
{
    (void)reduction;
}
