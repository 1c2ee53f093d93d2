/* Pieces of Argos programs. Tests name their file with ARGOS, since that picks the language. */
#ifndef TICKWISE_TESTS_ANALYSIS_ARGOS_PROGRAMS_H
#define TICKWISE_TESTS_ANALYSIS_ARGOS_PROGRAMS_H

#include "tests/support/check.h"

#define ARGOS "//- main.argos\n"
#define TOP(header) ARGOS "main top" header "\nprocess top" header " {\n"

#define ECHO "process echo(i)(o) { controller { init S  S {} -> S with i / o; } }\n"
#define INVERT "process invert(i)(o) { controller { init S  S {} -> S with ~i / o; } }\n"
#define THIRD                                                                                              \
    "process third(i)(o) { controller { init A  A {} -> B with i;  B {} -> C with i;  C {} -> A with i / " \
    "o; } }\n"

#endif
