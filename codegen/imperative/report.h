/* What a program needs of memory and time, for the user who has to fit it into a device and a period. */
#ifndef TICKWISE_CODEGEN_IMPERATIVE_REPORT_H
#define TICKWISE_CODEGEN_IMPERATIVE_REPORT_H

#include "analysis/netlist/sequential/sequential.h"

const char *write_report(Arena *arena, const Sequential *program);

#endif
