/* A language is one table of functions. Nothing outside its folder knows more of it than this. */
#ifndef TICKWISE_LANGUAGE_H
#define TICKWISE_LANGUAGE_H

#include "analysis/analysis.h"

struct Proposals;

struct Language {
    const char *name;      /* "SCCharts" */
    const char *extension; /* "sctx", which is also the editors' language id */
    const struct TSLanguage *(*grammar)(void);

    /* Reports on Analysis.sources[0], and fills in the model and, if wanted, the netlist. */
    void (*analyse)(Analysis *analysis);

    /* What to draw of an analysed program, however broken; NULL if there is nothing. */
    const struct Box *(*figure)(Analysis *analysis);

    const struct IdeHooks *ide;
    const struct FormatRules *format;

    /* Adds what might mend a diagnostic that has a `detail`; see analysis/fix/proposal.h. May be NULL. */
    void (*propose_fixes)(Analysis *analysis, const Diagnostic *diagnostic, struct Proposals *proposals);
};

/* By the extension, in any letter case; NULL if none fits. */
const Language *language_of_path(const char *path);

/* The languages in turn from index 0, then NULL. */
const Language *language_at(uint32_t index);

#endif
