#include "analysis/scchart/reduce/steps.h"

void reduce_probabilities(Reduction *reduction)
{
    (void)reduction;
}
