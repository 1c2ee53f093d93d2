#include "analysis/scchart/scchart.h"

static void analyse(Analysis *analysis)
{
    report_error(analysis, "unsupported", (Span){0}, "SCCharts cannot be analysed yet");
}

const Language SCCHART_LANGUAGE = {.name = "SCCharts", .extension = "sctx", .analyse = analyse};
