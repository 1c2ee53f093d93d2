/* A chart as the user wrote it, for drawing. */
#ifndef TICKWISE_SCCHART_FIGURE_FIGURE_H
#define TICKWISE_SCCHART_FIGURE_FIGURE_H

#include "analysis/analysis.h"
#include "analysis/figure.h"

const Box *scchart_figure(Analysis *analysis);

#endif
