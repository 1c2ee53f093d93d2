#include "analysis/signal/kernel/kernel.h"

const char *sigflow_words(Analysis *analysis, const SigFlow *flow)
{
    return flow->name ? flow->name : analysis_excerpt(analysis, flow->span);
}
