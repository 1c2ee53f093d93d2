#ifndef TICKWISE_ESTEREL_ESTEREL_H
#define TICKWISE_ESTEREL_ESTEREL_H

#include "analysis/language.h"

extern const Language ESTEREL_LANGUAGE;

#endif
