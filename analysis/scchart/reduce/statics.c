#include "analysis/scchart/reduce/steps.h"

void reduce_statics(Reduction *reduction)
{
    (void)reduction;
}
