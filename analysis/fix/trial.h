/* Analyses a program as it would be after some edits, and compares the result with what it is now. */
#ifndef TICKWISE_FIX_TRIAL_H
#define TICKWISE_FIX_TRIAL_H

#include "analysis/analysis.h"

typedef struct {
    /* Set by the caller. The trial's results last until the next one in this arena. */
    Arena *arena;
    const Analysis *original;
    const Diagnostic *target; /* what the edits are to remove; may be NULL */
    Edits edits;              /* tidy */

    Analysis analysis;
    const Diagnostic *leftover; /* the target, or an error that the original does not have; NULL if neither */
    bool adds_warning;
    Vec(const Source *) sources;
} Trial;

/* False if it is cancelled. */
bool trial_run(Trial *trial);

/* Equal for two diagnostics with one code and the same places in the original text; `edits` led from that
 * to the diagnostic's own text. */
uint64_t diagnostic_fingerprint(const Diagnostic *diagnostic, Edits edits);

#endif
