/* What all languages do alike when one file draws on another. */
#ifndef TICKWISE_IMPORTS_H
#define TICKWISE_IMPORTS_H

#include "analysis/analysis.h"

/* Where `path` leads from the folder of `importer`, in the form of Source.path. */
const char *locate_import(Arena *arena, const char *importer, const char *path);

typedef struct {
    Span span;     /* of the text that asks for the file */
    uint32_t file; /* in Analysis.sources */
} ImportLink;
typedef Vec(ImportLink) ImportLinks;

/* Repeats the errors of other files at the import in file 0 that leads there. The links come in the order in
 * which they were followed. */
void report_imported_errors(Analysis *analysis, ImportLinks links);

#endif
