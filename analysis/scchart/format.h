#ifndef TICKWISE_SCCHART_FORMAT_H
#define TICKWISE_SCCHART_FORMAT_H

#include "analysis/format/rules.h"

extern const FormatRules SCCHART_FORMAT;

#endif
