#include "codegen/imperative/report.h"

#include "analysis/base/text.h"
#include "analysis/netlist/accesses.h"

#include <inttypes.h>

enum { INT_BYTES = 4, WORD_BYTES = 8, MOST_STATES_LISTED = 12 };

uint32_t bytes_for_range(int64_t low, int64_t high)
{
    if (low >= 0 ? high <= UINT8_MAX : low >= INT8_MIN && high <= INT8_MAX)
        return 1;
    return (low >= 0 ? high <= UINT16_MAX : low >= INT16_MIN && high <= INT16_MAX) ? 2 : INT_BYTES;
}

static uint32_t column_count(const Table *table)
{
    return table->var->record ? table->var->record->members.count : 1;
}

Extent column_extent(const Table *table, uint32_t column)
{
    Extent extent = {0};
    for (uint64_t cell = column, count = cell_count(table->var, 0); cell < count;
         cell += column_count(table)) {
        extent.low = table->cells[cell] < extent.low ? table->cells[cell] : extent.low;
        extent.high = table->cells[cell] > extent.high ? table->cells[cell] : extent.high;
    }
    return extent;
}

typedef struct {
    uint64_t size, alignment;
    bool has_host_type;
} Layout;

static uint64_t padded(uint64_t size, uint64_t alignment)
{
    return alignment ? (size + alignment - 1) / alignment * alignment : size;
}

static void add_field(Layout *layout, Layout field, Indices shape)
{
    field.size = padded(field.size, field.alignment);
    vec_each (size, shape)
        field.size *= size;
    layout->size = padded(layout->size, field.alignment) + field.size;
    layout->alignment = field.alignment > layout->alignment ? field.alignment : layout->alignment;
    layout->has_host_type |= field.has_host_type;
}

static Layout scalar(uint64_t bytes)
{
    return (Layout){bytes, bytes, false};
}

static Layout element_layout(const NetVar *var)
{
    if (var->host_type || (var->record && var->record->is_host))
        return (Layout){.has_host_type = true};
    if (var->state_names.count)
        return scalar(bytes_for_range(0, var->state_names.count - 1));
    if (var->type == TYPE_BOOL || var->type == TYPE_INT)
        return scalar(var->type == TYPE_BOOL ? 1 : INT_BYTES);
    if (!var->record)
        return scalar(WORD_BYTES);
    Layout layout = {0};
    vec_each (member, var->record->members)
        add_field(&layout, element_layout(member), member->shape);
    return layout;
}

static void report_memory(Text *text, const Sequential *program)
{
    Layout state = {0};
    vec_each (var, program->vars)
        if (program->homes[var->index] == HOME_STATE)
            add_field(&state, element_layout(var), var->shape);
    text_printf(text, "state: %" PRIu64 " bytes in C on a 64-bit machine%s\n",
                padded(state.size, state.alignment), state.has_host_type ? ", plus the host's types" : "");
    Layout tables = {0};
    vec_each (table, program->tables) {
        Layout row = {0};
        for (uint32_t column = 0; column < column_count(&table); column++) {
            Extent extent = column_extent(&table, column);
            add_field(&row, scalar(bytes_for_range(extent.low, extent.high)), (Indices){0});
        }
        add_field(&tables, row, table.var->shape);
    }
    if (tables.size)
        text_printf(text, "constant tables: %" PRIu64 " bytes\n", tables.size);
}

static void report_states(Text *text, const LongestTick *tick)
{
    uint32_t count = 0;
    vec_each (state, tick->states) {
        if (state.value == 0 || ++count > MOST_STATES_LISTED)
            continue;
        text_printf(text, "%s%s", count == 1 ? "in " : ", ", state.var->state_names.items[state.value]);
        if (state.var->source_name)
            text_printf(text, " (%s)", state.var->source_name);
    }
    if (count > MOST_STATES_LISTED)
        text_printf(text, " and %u more states", count - MOST_STATES_LISTED);
    if (count == 0)
        text_add(text, "in any state");
}

const char *write_report(Arena *arena, const Sequential *program)
{
    Text text = {.arena = arena};
    const LongestTick *tick = &program->longest;
    report_memory(&text, program);
    if (tick->has_loop)
        text_printf(
            &text, "longest tick: no bound, because of loops; one round of each takes %" PRIu64 " operations",
            tick->operations);
    else
        text_printf(&text, "longest tick: at most %" PRIu64 " operations", tick->operations);
    text_add(&text, tick->has_host_code ? ", plus host code\nreached: " : "\nreached: ");
    if (tick->is_first_tick)
        text_add(&text, "in the first tick");
    else
        report_states(&text, tick);
    text_add(&text, "\n");
    return text_string(&text);
}
