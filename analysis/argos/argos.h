/* Argos, with the aspects of Larissa. */
#ifndef TICKWISE_ARGOS_ARGOS_H
#define TICKWISE_ARGOS_ARGOS_H

#include "analysis/language.h"

extern const Language ARGOS_LANGUAGE;

#endif
