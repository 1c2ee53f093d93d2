/* Constant data of a generated program. */
#ifndef TICKWISE_NETLIST_TABLES_TABLE_H
#define TICKWISE_NETLIST_TABLES_TABLE_H

#include "analysis/netlist/netlist.h"

/* A constant array of ints. If `var` has state names, the values are states. */
typedef struct {
    NetVar *var;
    const char *purpose; /* of this table and the following ones; may be NULL */
    const int32_t *cells;
    Strings group_names; /* empty, or a name for each of some equally long stretches */
} Table;

/* The least and the greatest of some values and zero. */
typedef struct {
    int64_t low, high;
} Extent;

Extent extent_of(const int32_t *cells, uint32_t count);
Extent table_extent(const Table *table);

/* The smallest of 1, 2 and 4 bytes that holds such values, as unsigned if none is negative. */
uint32_t bytes_for_extent(Extent extent);

#endif
