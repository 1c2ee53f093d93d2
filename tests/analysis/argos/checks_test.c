#include "tests/analysis/argos/programs.h"
#include "tests/support/fixture.h"

// clang-format off
Test(argos_controller, a_clash_names_the_state_and_the_inputs)
{
    check_diagnostics(TOP("(a, b, c)(o)")
        "controller { init S  S {} -> T with c;\n"
        "  T {} -> S with a / o;  -> S with ~a & ~b;  -> T with b; } }\n"
        "//     ^^^^^^^^^^^^^^^^ error[two-reactions]: in the state 'T' when 'a & b'\n"
        "//                                           ^^^^^^^^^^^^ related: the other\n");
}

Test(argos_controller, equal_effects_and_unreachable_states_do_not_clash)
{
    check_diagnostics(TOP("(a, b)(o, p)")
        "controller { init S  S {} -> S with a / o, p;  -> S with b / p, o, p;  -> T with a & ~a;\n"
        "  T {} -> S with a;  -> T with a; } }\n");
}

Test(argos_controller, only_comparisons_with_constants_are_related)
{
    check_diagnostics(TOP("(int i, int j)(o)")
        "controller { init S  S {} -> S with i < -3 / o;  -> T with i > -4 & 9 > i;  -> S with i > 8;\n"
        "  T {} -> S with i < j + 1;  -> T with ~(i) < j + 1; } }\n");
    check_diagnostics(TOP("(int i, int j)(o)")
        "controller { init S  S {} -> S with i < 5 / o;  -> S with pre i > 4; }\n"
        "// <- error: when 'i < 5 & pre i > 4'\n"
        "|| controller { init S  S {} -> S with i < j / o;  -> S with i > j; } }\n"
        "// <- error[two-reactions]\n");
}

Test(argos_controller, the_fix_gives_one_transition_priority)
{
    const char *mended = fixed(TOP("(a, b)(o)") "controller { init S  S {} -> S with a & b / o;  -> S with a | b; } }\n",
                               "priority to '-> S with a & b");
    cr_expect(strstr(mended, "-> S with (a | b) & ~(a & b);"), "%s", mended);
}

Test(argos_controller, an_unused_process_only_warns)
{
    check_diagnostics(TOP("(a)(o)") "echo(a)(o) }\n" ECHO
        "process draft(a)(o) { controller { init S  S {} -> S with a;  -> S with a / o; } }\n"
        "// <- warning[two-reactions]\n");
}

Test(argos_internal, a_cycle_has_two_solutions_or_none)
{
    check_diagnostics(TOP("(a)(o)")
        "  internal x, y { echo(x)(y) || echo(y)(x) || echo(x)(o) } }\n"
        "//^^^^^^^^^^^^^ error[two-reactions]: 'x' and 'y'\n" ECHO);
    check_diagnostics(TOP("(a, b)(o)")
        "internal x, y, z { echo(x)(y) || echo(b)(z) ||\n"
        "  controller { init Calm  Calm {} -> Wild with b;  Wild {} -> Wild with a & ~y / x; } } }\n"
        "//                                                         ^^^^^^^^^^^^^^^^^^^^^^^^ error[no-reaction]: in the states 'echo.S' and 'Wild' when 'a'\n"
        ECHO);
}

Test(argos_internal, the_test_is_logical)
{
    /* Of the two values that x could have, y rules one out. Rounds that start with both absent never find the other. */
    check_run(TOP("(a)(o)")
        "internal x, y { echo(x)(x) || echo(x)(o) || controller { init S  S {} -> S with ~x & ~y / y; } } }\n" ECHO,
        "=> o = true ; ;");
}

Test(argos_internal, context_is_no_excuse_but_unreachable_states_are)
{
    check_diagnostics(TOP("(a)(o)")
        "internal never { when (never) { internal x { invert(x)(x) } } } }\n"
        "//                              ^^^^^^^^^^ error[no-reaction]\n" INVERT);
    check_diagnostics(TOP("(a)(o)")
        "internal x, both { third(a)(o) || when (both) { invert(x)(x) } || internal p, q {\n"
        "  controller { init A  A {} -> B with a / p;  B {} -> A with a; } ||\n"
        "  controller { init A  A {} -> B with a;  B {} -> A with a / q; } ||\n"
        "  when (p) { echo(q)(both) } } } }\n" ECHO INVERT THIRD);
}

Test(argos_internal, the_witness_is_a_shortest_run_in_mains_names)
{
    Analysis *analysis = analyse(ARGOS "main top(tick)()\nprocess top(a)() {\n"
        "internal c, d, e, x { third(a)(c) || third(c)(d) || third(d)(e) || when (e) { invert(x)(x) } } }\n"
        INVERT THIRD);
    cr_assert_eq(analysis->reason, REASON_REACTIVITY);
    WitnessRun witness = analysis->diagnostics.items[0]->witness;
    cr_assert_eq(witness.count, 27);
    vec_each (tick, witness)
        cr_expect(tick.count == 1 && strcmp(tick.items[0].name, "tick") == 0);
}
// clang-format on

static const char *ring(int stations, int tokens)
{
    Text text = {.arena = test_arena()};
    text_add(&text, TOP("(step, wants)(o)") "internal t0, p0");
    for (int i = 1; i < stations; i++)
        text_printf(&text, ", t%d, p%d", i, i);
    for (int i = 0; i < stations; i++)
        text_printf(&text, " %s %s(step, wants, t%d, p%d)(t%d, p%d)\n", i ? "||" : "{",
                    i < tokens ? "full" : "empty", i, i, (i + 1) % stations, (i + 1) % stations);
    for (int i = 0; i < 2; i++)
        text_printf(&text,
                    "%s process %s(step, wants, token, may)(on, let) { controller { init %s\n"
                    "Has {} -> Lacks with step / on, let;  -> Has with ~step / let;\n"
                    "Lacks {} -> Has with token;  -> Lacks with ~token & may & ~wants / let; } }\n",
                    i ? "" : "} }", i ? "full" : "empty", i ? "Has" : "Lacks");
    return text_string(&text);
}

Test(argos_internal, a_ring_is_correct_as_long_as_it_has_a_token)
{
    cr_expect_eq(analyse(ring(100, 1))->reason, REASON_NONE);
    cr_expect_eq(analyse(ring(100, 0))->reason, REASON_DETERMINISM);
    /* They all leave at once, and nobody is free to take one. */
    Analysis *crowded = analyse(ring(100, 100));
    cr_expect(crowded->reason == REASON_DETERMINISM && crowded->diagnostics.items[0]->witness.count == 2);
    cr_expect(analyse(ring(100, 1), .defers_proofs = true)->has_deferred_proofs);
}
