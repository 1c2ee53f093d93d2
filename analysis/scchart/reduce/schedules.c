#include "analysis/scchart/reduce/steps.h"

void reduce_schedules(Reduction *reduction)
{
    (void)reduction;
}
