/* The SCCharts front end. */
#ifndef TICKWISE_SCCHART_SCCHART_H
#define TICKWISE_SCCHART_SCCHART_H

#include "analysis/language.h"

extern const Language SCCHART_LANGUAGE;

#endif
