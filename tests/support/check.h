/* One `check` function per feature, so that tests are programs with their expected results and nothing else.
 *
 * Marks. A comment line with carets expects a diagnostic at that range of the last unmarked line above it:
 *
 *     "  initial state Shut go to Opne\n"
 *     "  //                       ^^^^ error[unknown-name]: did you mean 'Open'?\n"
 *
 * - The severity is `error`, `warning`, `info` or `hint`. `[code]` and `: part of the message` are optional.
 * - `related: part of the message` expects a related place of any diagnostic. These need not all be marked.
 * - Of a range that goes past its line only the start is compared. An empty range takes one caret.
 * - `// <- error: ...` accepts any range that starts on the line, for places that carets cannot reach.
 * - A diagnostic without a mark fails the test. Marks are removed before analysis, so they suit any language.
 *
 * Files. A line `//- lib/door.sctx` starts a file of that name; the first file is the one analysed, and its
 * extension picks the language. Text before any such line is `main.sctx`.
 *
 * Options. Every check takes the fields of Options as further arguments:
 *
 *     check_diagnostics(source, .compiler = COMPILER_PRIORITY, .main = "Door"); */
#ifndef TICKWISE_TESTS_SUPPORT_CHECK_H
#define TICKWISE_TESTS_SUPPORT_CHECK_H

#include "analysis/analysis.h"

#include <criterion/criterion.h>

/* A check's call: where it stands, and the options that it gives. */
typedef struct {
    const char *file;
    int line;
    Options options;
} Check;

/* Each macro below appends one option, because C17 wants at least one variadic argument. */
#define CHECK_HERE(...) ((Check){__FILE__, __LINE__, {__VA_ARGS__}})
#define CHECK_1(function, a, ...) function(CHECK_HERE(__VA_ARGS__), a)
#define CHECK_2(function, a, b, ...) function(CHECK_HERE(__VA_ARGS__), a, b)
#define CHECK_3(function, a, b, c, ...) function(CHECK_HERE(__VA_ARGS__), a, b, c)

/* (source): the diagnostics are exactly the marked ones. */
#define check_diagnostics(...) CHECK_1(check_diagnostics_at, __VA_ARGS__, .wants_netlist = false)

/* (source, trace): the program is accepted, and on the simulator it gives the outputs of a trace in .ktrace
 * form, such as "i = true => o = 1 ;  ;  i = false => o = 2 ;". Inputs and expected outputs hold until they
 * are named again, signals too. `_TERM` can be named as an output. Warnings are ignored. */
#define check_run(...) CHECK_2(check_run_at, __VA_ARGS__, .wants_netlist = true, .simulated = true)

/* (source, step, expected): after that step the program prints as `expected`, white space aside. */
#define check_reduction(...) CHECK_3(check_reduction_at, __VA_ARGS__, .wants_netlist = false)

/* (source, title): the first file after the first fix on offer whose title contains `title`. */
#define fixed(...) CHECK_2(fixed_at, __VA_ARGS__, .wants_netlist = false)

/* (source, title, expected): that text is `expected`. */
#define check_fix(...) CHECK_3(check_fix_at, __VA_ARGS__, .wants_netlist = false)

/* (source): the finished analysis, for a test that looks further. It lasts until the test ends. */
#define analyse(...) CHECK_1(analyse_at, __VA_ARGS__, .wants_netlist = false)

/* (source): the netlist of a program that must be accepted. It lasts until the test ends. */
#define analyse_to_netlist(...) CHECK_1(analyse_accepted_at, __VA_ARGS__, .wants_netlist = true)->netlist

void check_diagnostics_at(Check check, const char *source);
void check_run_at(Check check, const char *source, const char *trace);
void check_reduction_at(Check check, const char *source, const char *step, const char *expected);
const char *fixed_at(Check check, const char *source, const char *title);
void check_fix_at(Check check, const char *source, const char *title, const char *expected);
Analysis *analyse_at(Check check, const char *source);
Analysis *analyse_accepted_at(Check check, const char *source);

#endif
