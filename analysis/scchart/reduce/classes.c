#include "analysis/scchart/reduce/steps.h"

void reduce_classes(Reduction *reduction)
{
    (void)reduction;
}
