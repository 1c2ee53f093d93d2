#include "analysis/scchart/reduce/steps.h"

void reduce_vectors(Reduction *reduction)
{
    (void)reduction;
}
