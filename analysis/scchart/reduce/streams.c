#include "analysis/scchart/reduce/steps.h"

void reduce_streams(Reduction *reduction)
{
    (void)reduction;
}
