#include "tests/support/check.h"

#define FILE_P "//- p.sig\n"
#define OVER(inputs, equations) FILE_P "process P = ( ? " inputs " ) (| " equations " |) where u, v, w; end;"

static void check_class(const char *source, const char *expected)
{
    const Analysis *analysis = analyse(source);
    cr_assert_eq(analysis->reason, REASON_NONE, "%s", source);
    cr_expect_str_eq(analysis->program_class, expected, "%s", source);
}

Test(signal_clocks, the_tree_nests_clocks_under_their_conditions)
{
    const char *source =
        OVER("boolean c, d; integer x;", "x ^= c | d ^= when c | u := x when d | v := x when not c"
                                         "| w := v default (x when c)");
    cr_expect_str_eq(analyse(source, .dump_after = "clocks")->dump, "* c x w\n  * d\n    * u\n  * v\n");
}

Test(signal_clocks, booleans_are_followed_and_numbers_are_not)
{
    check_class(OVER("boolean a, b;", "u := when not (a and b) | u ^= when (not a or not b)"),
                "endochronous");
    check_class(OVER("integer x;", "u := (x when x > 0) + (x when x > 0)"), "endochronous");
    check_class(OVER("integer x;", "u := (x when x > 0) + (x when 0 < x)"), "other");
}

Test(signal_clocks, constraints_can_determine_a_clock)
{
    check_class(OVER("integer a, b;", "a ^< b | b ^< a"), "endochronous");
    check_class(OVER("integer a, b; boolean c;", "c ^= a default b | a ^< when c | b ^< when not c"),
                "endochronous");
    check_class(OVER("integer a, b;", "a ^< b"), "other");
}

Test(signal_clocks, shared_clocks_must_leave_the_conditions_free)
{
    check_class(OVER("boolean a, b, c, d;", "a ^= b | c ^= d | when a ^= when c | when b ^= when d"),
                "polyendochronous");
    check_class(OVER("boolean a, c, d;", "c ^= d | when a ^= when c | when not a ^= when d"), "other");
    check_class(OVER("boolean a, b;", "when a ^= when b | when not a ^= when not b"), "other");
    check_class(OVER("boolean a, b;", "when a ^= when b | when a ^< b"), "polyendochronous");
}

Test(signal_clocks, what_makes_the_class_other_is_underlined)
{
    check_diagnostics(
        FILE_P "process P = ( ? boolean a, b, c; ! event e; integer n; )\n"
               "  (| when a ^= when b\n"
               "   | e := a ^- b\n"
               "   //     ^^^^^^ warning[clock-difference]: whether 'b' is absent when 'a'\n"
               "   | n := (1 when ^c) + (2 when c) |);\n"
               "   //     ^^^^^^^^^^^^^^^^^^^^^^^^ warning[clock-constraint]: must have the same clock\n");
}

Test(signal_clocks, an_empty_clock_rejects_only_an_input)
{
    check_diagnostics(FILE_P "process P = ( ? boolean c; ! event e; )\n"
                             "  (| e := (when c) ^* (when not c) |);\n"
                             "  // ^ warning[empty-clock]: 'e' is never present\n");
    check_diagnostics(FILE_P "process P = ( ? boolean c; )\n"
                             "//                      ^ error[empty-clock]: 'c' can never be present\n"
                             "  (| when c ^= when not c |);\n"
                             "  // ^^^^^^^^^^^^^^^^^^^^ related: must have the same clock\n");
}

Test(signal_clocks, a_cycle_counts_only_if_its_parts_can_coincide)
{
    check_class(OVER("boolean c; integer x, y;", "c ^= x ^= y | {x --> y} when c | {y --> x} when not c"),
                "endochronous");
    check_diagnostics(FILE_P "process P = ( ? event t; integer x; ! integer y; )\n"
                             "  (| y := x default 0 | y ^= t | x ^= when y > 0 |);\n"
                             "  // ^ error[causality-cycle]: 'y > 0', the clock of 'x'\n");
}

Test(signal_clocks, a_condition_that_cancels_out_is_no_dependency)
{
    check_class(OVER("boolean c; integer x, y;", "c ^= y | u := x default y | v := u > 0"
                                                 "| x ^= when ((v and c) or (not v and c))"),
                "endochronous");
}

Test(signal_clocks, many_false_cycles_stay_in_one_tree)
{
    Arena arena = {0};
    Text text = {.arena = &arena};
    text_add(&text,
             FILE_P "process Swap = ( ? integer x; ! integer y; )\n"
                    "  (| u := (x when x > 0) default v | v := (u when x > 0) default x | y := u + v |)\n"
                    "  where u, v; end;\n"
                    "process P = ( ? integer x; ) (| x ^= x");
    for (int i = 0; i < 500; i++)
        text_add(&text, " | x --> Swap(x + 1)$1");
    text_add(&text, " |);");
    check_class(text_string(&text), "endochronous");
    arena_free(&arena);
}

Test(signal_clocks, a_thread_runs_under_its_tick)
{
    const char *source =
        FILE_P "thread T = ( ? event go; ! event done; )\n"
               "  (| k := (0 when go) default k$1 + 1 | done := when k > 3 |) where k; end;\n"
               "process P = ( ? event e; ! event d; ) (| d := T(e) |);";
    cr_expect_eq(analyse(source)->reason, REASON_CLOCKS);
}
