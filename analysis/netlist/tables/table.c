#include "analysis/netlist/tables/table.h"

Extent extent_of(const int32_t *cells, uint32_t count)
{
    Extent extent = {0};
    for (uint32_t at = 0; at < count; at++) {
        extent.low = cells[at] < extent.low ? cells[at] : extent.low;
        extent.high = cells[at] > extent.high ? cells[at] : extent.high;
    }
    return extent;
}

Extent table_extent(const Table *table)
{
    return extent_of(table->cells, table->var->shape.items[0]);
}

uint32_t bytes_for_extent(Extent extent)
{
    if (extent.low >= 0)
        return extent.high <= UINT8_MAX ? 1 : 2 + 2 * (extent.high > UINT16_MAX);
    if (extent.low >= INT8_MIN && extent.high <= INT8_MAX)
        return 1;
    return extent.low >= INT16_MIN && extent.high <= INT16_MAX ? 2 : 4;
}
