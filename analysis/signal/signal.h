#ifndef TICKWISE_SIGNAL_SIGNAL_H
#define TICKWISE_SIGNAL_SIGNAL_H

#include "analysis/language.h"

/* Its model is a SigProgram. */
extern const Language SIGNAL_LANGUAGE;

#endif
