#include "analysis/prove/alarms.h"

#include "analysis/prove/sampling.h"

#include <float.h>
#include <math.h>

/* Most knots need few rounds, and each one that is unrolled in vain makes every question harder. */
enum { FIRST_ROUNDS = 4 };
/* Building a circuit has no deadline, so a larger one than there is time for is not built. */
enum { GATES_PER_SECOND = 400 * 1000 };
enum { SAMPLED_TICKS = 48 };
static const double SAMPLING_SHARE = 0.4;

static WitnessRun name_inputs(Arena *arena, const Ports *ports, InputTicks ticks)
{
    WitnessRun run = {0};
    vec_each (cells, ticks) {
        WitnessTick tick = {0};
        vec_each (field, ports->fields) {
            Type type = field->slice.var->type;
            if (!field->is_input || (type != TYPE_BOOL && type != TYPE_INT && type != TYPE_FLOAT))
                continue;
            double *values = arena_array(arena, double, field->size);
            bool is_given = false;
            for (uint32_t i = 0; i < field->size; i++) {
                Scalar value = cells[field->slice.first + i];
                values[i] = value.type == TYPE_FLOAT ? value.cell.real : (double)value.cell.integer;
                is_given |= field->kind == FIELD_PRESENCE ? values[i] != 0 : value.type != TYPE_NONE;
            }
            if (is_given)
                vec_push(arena, &tick, (WitnessInput){field->name, type, field->slice.var->shape, values});
        }
        vec_push(arena, &run, tick);
    }
    return run;
}

static Proof decide(Monitor *monitor, Flag flag, Flag any, Deadline deadline)
{
    Proof proof = {0};
    if (deadline_has_passed(deadline))
        return proof;
    if (!monitor->circuit_options.loop_rounds)
        monitor_build_circuit(monitor, FIRST_ROUNDS);
    while (monitor->circuit) {
        Problem problem = monitor_problem(monitor, flag, "");
        problem.ends = aig_or(problem.aig, problem.ends, monitor_flag_lit(monitor, any));
        proof = problem_solve(&problem, &(ProofOptions){0}, deadline);
        uint32_t rounds = monitor->circuit_options.loop_rounds;
        if (!proof.needs_more_rounds || rounds >= DEFAULT_LOOP_ROUNDS || deadline_has_passed(deadline))
            break;
        monitor_build_circuit(monitor, 2 * rounds);
    }
    return proof;
}

bool alarms_decide(Arena *arena, const Netlist *netlist, const NetTerm *any_fault, Alarm *alarms,
                   uint32_t count, Deadline deadline)
{
    Monitor *monitor = monitor_new(arena, netlist, &(ProofOptions){0});
    Flag any = flags_add(&monitor->flags, count + 1);
    monitor_watch(monitor, any, any_fault, false);
    for (uint32_t i = 0; i < count; i++)
        if (alarms[i].happens)
            monitor_watch(monitor, any + 1 + i, alarms[i].happens, false);
    if (!monitor_finish(monitor))
        return false;
    InputTicks *runs = arena_array(arena, InputTicks, count + 1);
    sample_runs(monitor, any, count, runs, SAMPLED_TICKS, deadline_within(deadline, DBL_MAX, SAMPLING_SHARE));
    monitor->circuit_options.most_gates =
        1 + (uint32_t)(fmax(deadline.at - seconds_now(), 0) * GATES_PER_SECOND);
    if (!runs[0].count) {
        Proof first = decide(monitor, any, any, deadline);
        if (first.result != PROOF_VIOLATED)
            return first.result == PROOF_PROVED;
        /* The simulator still is in the last tick of that run. */
        for (uint32_t i = 1; i <= count; i++)
            runs[i] = monitor_flag_is_set(monitor, any + i) ? first.witness : runs[i];
    }
    uint32_t open = 0;
    for (uint32_t i = 0; i < count; i++)
        open += alarms[i].happens && !runs[i + 1].count;
    for (uint32_t i = 0; i < count; i++) {
        if (alarms[i].happens && !runs[i + 1].count)
            runs[i + 1] =
                decide(monitor, any + 1 + i, any, deadline_within(deadline, DBL_MAX, 1.0 / open--)).witness;
        alarms[i].witness = name_inputs(arena, monitor->session->ports, runs[i + 1]);
    }
    return false;
}
