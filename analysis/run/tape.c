#include "analysis/run/tape.h"

TapeTick tape_at(const Tape *tape, uint64_t tick)
{
    uint32_t low = 0;
    for (uint32_t high = tape->stretches.count; high - low > 1;) {
        uint32_t middle = low + (high - low) / 2;
        *(tape->stretches.items[middle].first_tick <= tick ? &low : &high) = middle;
    }
    const Stretch *stretch = &tape->stretches.items[low];
    const Scalar *inputs = tape->values.items + stretch->first_value;
    return (TapeTick){inputs, stretch->has_expectations ? inputs + tape->ports->input_cell_count : NULL,
                      stretch->resets && stretch->first_tick == tick};
}

static bool rows_equal(const Scalar *a, const Scalar *b, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        if (a[i].type != b[i].type || a[i].cell.bits != b[i].cell.bits)
            return false;
    return true;
}

static bool repeats_last(const Tape *tape, TapeTick tick)
{
    if (!tape->length || tick.resets || vec_last(tape->stretches).has_expectations != (tick.expected != NULL))
        return false;
    const Scalar *last = tape->values.items + vec_last(tape->stretches).first_value;
    uint32_t input_count = tape->ports->input_cell_count;
    return rows_equal(last, tick.inputs, input_count) &&
           (!tick.expected || rows_equal(last + input_count, tick.expected, tape->ports->cell_count));
}

static void append_row(Tape *tape, const Scalar *row, uint32_t count)
{
    /* One more, so that even an empty row has an address. */
    vec_reserve(&tape->arena, &tape->values, (size_t)tape->values.count + count + 1);
    memcpy(tape->values.items + tape->values.count, row, count * sizeof(Scalar));
    tape->values.count += count;
}

void tape_append(Tape *tape, TapeTick tick)
{
    bool repeats = repeats_last(tape, tick);
    tape->length++;
    if (repeats)
        return;
    vec_push(&tape->arena, &tape->stretches,
             (Stretch){tape->length, tape->values.count, tick.expected != NULL, tick.resets});
    append_row(tape, tick.inputs, tape->ports->input_cell_count);
    if (tick.expected)
        append_row(tape, tick.expected, tape->ports->cell_count);
}

void tape_cut(Tape *tape, uint64_t length)
{
    while (tape->stretches.count && vec_last(tape->stretches).first_tick > length)
        tape->values.count = vec_pop(&tape->stretches).first_value;
    tape->length = length < tape->length ? length : tape->length;
}
