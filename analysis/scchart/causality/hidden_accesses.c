#include "analysis/scchart/causality/hidden_accesses.h"

/* For each mode, up to two accesses that differ in their hiding places. Whichever a further access has, one
 * of the two has another. */
typedef struct {
    const DataAccess *of_mode[ACCESS_READ + 1][2];
} Samples;

static void add_sample(Samples *samples, const DataAccess *access)
{
    const DataAccess **pair = samples->of_mode[access->mode];
    if (!pair[0])
        pair[0] = access;
    else if (pair[0]->hiding_place != access->hiding_place)
        pair[1] = access;
}

static const DataAccess *unseen_partner(const Samples *samples, const DataAccess *access)
{
    for (unsigned mode = 0; mode <= ACCESS_READ; mode++)
        for (unsigned i = 0; i < 2 && mode != access->mode; i++) {
            const DataAccess *other = samples->of_mode[mode][i];
            if (other && other->hiding_place != access->hiding_place &&
                (other->element == access->element || !other->element || !access->element))
                return other;
        }
    return NULL;
}

static void warn(Analysis *analysis, const DataAccess *hidden, const DataAccess *other)
{
    const char *name = ref_last(hidden->ref)->name;
    Diagnostic *warning = report_differs(
        analysis, other->ref->span,
        "KIELER does not order this use of '%s' with its concurrent use in a method or block", name);
    if (!warning->related.count)
        analysis_relate(analysis, warning, hidden->ref->span, "KIELER overlooks this use of '%s'", name);
}

static void check_run(Analysis *analysis, const Concurrency *concurrency, Run run)
{
    if (run.count < 2)
        return;
    Split split = split_run(concurrency, run);
    Samples earlier = {0};
    for (Run part = split_next(concurrency, &split); part.count; part = split_next(concurrency, &split)) {
        vec_each (placed, part) {
            const DataAccess *other = split.is_parallel ? unseen_partner(&earlier, placed.access) : NULL;
            if (other && other->hiding_place)
                warn(analysis, other, placed.access);
            else if (other)
                warn(analysis, placed.access, other);
        }
        vec_each (placed, part)
            add_sample(&earlier, placed.access);
        check_run(analysis, concurrency, part);
    }
}

static bool has_hidden_access(Run run)
{
    vec_each (placed, run)
        if (placed.access->hiding_place)
            return true;
    return false;
}

void warn_of_hidden_accesses(Analysis *analysis, const Concurrency *repaired)
{
    vec_each (family, repaired->families) {
        if (!has_hidden_access(family))
            continue;
        check_run(analysis, repaired, family);
        Runs elements = runs_by_element(analysis->arena, family);
        vec_each (element, elements)
            check_run(analysis, repaired, element);
    }
}
