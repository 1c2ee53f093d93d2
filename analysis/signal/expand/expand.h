/* From the text to the kernel: names, types, and a fresh copy of the model for each call. */
#ifndef TICKWISE_SIGNAL_EXPAND_EXPAND_H
#define TICKWISE_SIGNAL_EXPAND_EXPAND_H

#include "analysis/signal/kernel/kernel.h"

/* Reports what makes the program invalid. An error costs the expression or equation that holds it. */
SigProgram *signal_expand(Analysis *analysis);

#endif
