/* What a program needs of memory and time, for the user who has to fit it into a device and a period. */
#ifndef TICKWISE_CODEGEN_IMPERATIVE_REPORT_H
#define TICKWISE_CODEGEN_IMPERATIVE_REPORT_H

#include "analysis/netlist/sequential/sequential.h"

/* The smallest of 1, 2 and 4 bytes that holds these values, as unsigned if none is negative. */
uint32_t bytes_for_range(int64_t low, int64_t high);

/* Of the values in a column of a table; an array of ints has one column. */
typedef struct {
    int64_t low, high;
} Extent;
Extent column_extent(const Table *table, uint32_t column);

const char *write_report(Arena *arena, const Sequential *program);

#endif
