/* A design as the lines of a module. Private to this folder. */
#ifndef TICKWISE_CODEGEN_HDL_MODULE_H
#define TICKWISE_CODEGEN_HDL_MODULE_H

#include "codegen/hdl/dialect.h"

HdlLines module_lines(const Design *design, const HdlDialect *dialect, bool with_enable);

/* The comment that ends a line with a place. */
void add_remark(Text *text, const Design *design, const HdlDialect *dialect, const Place *place);

#endif
