#include "analysis/scchart/model/print.h"
#include "analysis/scchart/reduce/steps.h"

typedef struct {
    const char *name;
    void (*run)(Reduction *reduction);
} Step;

/* KIELER's order. It decides verdicts, since each step sees what the earlier ones generate. */
static const Step STEPS[] = {
    {"expansion", reduce_expansion},
    {"elements", reduce_elements},
    {"region-contents", reduce_region_contents},
    {"classes", reduce_classes},
    {"code-effects", reduce_code_effects},
    {"probabilities", reduce_probabilities},
    {"periods", reduce_periods},
    {"clocks", reduce_clocks},
    {"streams", reduce_streams},
    {"history", reduce_history},
    {"signals", reduce_signals},
    {"suspension", reduce_suspension},
    {"count-delays", reduce_count_delays},
    {"pre", reduce_pre},
    {"weak-suspension", reduce_weak_suspension},
    {"deferral", reduce_deferral},
    {"statics", reduce_statics},
    {"odes", reduce_odes},
    {"during", reduce_during},
    {"final-regions", reduce_final_regions},
    {"complex-finals", reduce_complex_finals},
    {"weak-actions", reduce_weak_actions},
    {"aborts", reduce_aborts},
    {"abort-regions", reduce_abort_regions},
    {"crashing-shapes", reduce_crashing_shapes},
    {"exits", reduce_exits},
    {"initial-values", reduce_initial_values},
    {"entries", reduce_entries},
    {"vectors", reduce_vectors},
    {"schedules", reduce_schedules},
    {"methods", reduce_methods},
};

bool reduction_run(Reduction *reduction)
{
    Analysis *analysis = reduction->analysis;
    uint32_t seen = analysis->diagnostics.count;
    for (const Step *step = STEPS; step < STEPS + COUNT_OF(STEPS); step++) {
        arena_poll(reduction->arena);
        step->run(reduction);
        for (; seen < analysis->diagnostics.count; seen++)
            if (analysis->diagnostics.items[seen]->severity == SEVERITY_ERROR)
                return false;
        if (analysis->options.dump_after && strcmp(analysis->options.dump_after, step->name) == 0)
            analysis->dump = print_chart(reduction->arena, reduction->root);
    }
    return true;
}
