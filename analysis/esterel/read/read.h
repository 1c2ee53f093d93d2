/* From the syntax tree of a file to its modules. */
#ifndef TICKWISE_ESTEREL_READ_READ_H
#define TICKWISE_ESTEREL_READ_READ_H

#include "analysis/esterel/model.h"

const struct TSLanguage *tree_sitter_esterel(void);

extern const Dialect ESTEREL_DIALECT;

/* Reads the first of Analysis.sources that Program.files lacks, adds it there, and reports its syntax errors.
 */
File *esterel_read_file(Analysis *analysis, Program *program);

#endif
