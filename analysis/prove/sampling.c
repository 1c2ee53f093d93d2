#include "analysis/prove/sampling.h"

#include "analysis/run/trace/invented.h"

enum { RUN_COUNT = 400, FRUITLESS_RUNS = 100, MOST_INPUT_CELLS = 1024 };

static bool goes_well(Monitor *monitor, const Scalar *inputs)
{
    return session_tick(monitor->session, inputs) != RUN_FAULT &&
           !monitor_flag_is_set(monitor, monitor->broken_promise);
}

static void fix_inputs(const Monitor *monitor, Scalar *cells)
{
    vec_each (fixed, monitor->circuit_options.fixed_inputs) {
        const Field *field = ports_find(monitor->session->ports, fixed.name, strlen(fixed.name));
        if (!field || !field->is_input)
            continue;
        Scalar *input = &cells[field->slice.first];
        input->cell =
            input->type == TYPE_FLOAT ? (Cell){.real = fixed.value} : (Cell){.integer = (int32_t)fixed.value};
    }
}

static bool ends_with(Monitor *monitor, InputTicks run, Flag flag, Flag last)
{
    bool is_fine = session_reset(monitor->session) != RUN_FAULT;
    for (uint32_t tick = 0; tick < run.count && is_fine; tick++)
        is_fine = !(tick && monitor_flag_is_set(monitor, last)) && goes_well(monitor, run.items[tick]);
    return is_fine && monitor_flag_is_set(monitor, flag);
}

/* Leaves out the ticks and zeroes the inputs that do not matter. */
static void shrink(Monitor *monitor, InputTicks *run, Flag flag, Flag last, Deadline deadline)
{
    Arena *arena = monitor->arena;
    for (uint32_t tick = run->count; tick-- > 0 && run->count > 1 && !deadline_has_passed(deadline);) {
        InputTicks shorter = {0};
        for (uint32_t i = 0; i < run->count; i++)
            if (i != tick)
                vec_push(arena, &shorter, run->items[i]);
        *run = ends_with(monitor, shorter, flag, last) ? shorter : *run;
    }
    uint32_t width = monitor->session->ports->input_cell_count;
    for (uint32_t tick = 0; tick < run->count; tick++) {
        Scalar *cells = arena_copy(arena, run->items[tick], width * sizeof(Scalar));
        run->items[tick] = cells;
        for (Scalar *input = cells; input < cells + width && !deadline_has_passed(deadline); input++) {
            Cell before = input->cell;
            input->cell = (Cell){0};
            fix_inputs(monitor, cells);
            if (before.bits && !ends_with(monitor, *run, flag, last))
                input->cell = before;
        }
    }
}

/* Empty if it does not get to `last`. */
static InputTicks run_at_random(Monitor *monitor, TraceReader *random, Flag last, InputTicks room)
{
    bool is_fine = session_reset(monitor->session) != RUN_FAULT;
    for (uint32_t tick = 0; tick < room.count && is_fine && trace_read(random); tick++) {
        memcpy((Scalar *)room.items[tick], random->inputs, random->ports->input_cell_count * sizeof(Scalar));
        fix_inputs(monitor, (Scalar *)room.items[tick]);
        is_fine = goes_well(monitor, room.items[tick]);
        if (is_fine && monitor_flag_is_set(monitor, last))
            return (InputTicks){room.items, tick + 1, tick + 1};
    }
    return (InputTicks){0};
}

void sample_runs(Monitor *monitor, Flag last, uint32_t count, InputTicks *runs, uint32_t most_ticks,
                 Deadline deadline)
{
    Arena *arena = monitor->arena;
    Ports *ports = monitor->session->ports;
    if (ports->input_cell_count > MOST_INPUT_CELLS)
        return;
    InputTicks room = {0};
    while (room.count < most_ticks)
        vec_push(arena, &room, arena_array(arena, Scalar, ports->input_cell_count + 1));
    TraceReader *random = trace_random(ports, monitor->bytecode, 1);
    Deadline to_search = deadline_within(deadline, 1, 0.5);
    for (uint32_t round = 0; round < RUN_COUNT && !deadline_has_passed(to_search); round++) {
        InputTicks run = run_at_random(monitor, random, last, room);
        if (round == FRUITLESS_RUNS && !runs[0].count)
            break;
        for (uint32_t i = 0; run.count && i <= count; i++) {
            if (!monitor_flag_is_set(monitor, last + i) || (runs[i].count && runs[i].count <= run.count))
                continue;
            runs[i].count = 0;
            vec_each (cells, run)
                vec_push(arena, &runs[i],
                         arena_copy(arena, cells, (ports->input_cell_count + 1) * sizeof(Scalar)));
        }
    }
    for (uint32_t i = 0; i <= count; i++)
        shrink(monitor, &runs[i], last + i, last, deadline);
}
