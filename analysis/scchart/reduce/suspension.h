/* What explanations need to know of a reduced suspend. */
#ifndef TICKWISE_SCCHART_REDUCE_SUSPENSION_H
#define TICKWISE_SCCHART_REDUCE_SUSPENSION_H

#include "analysis/base/span.h"

extern const Rule SUSPENSION;

#endif
