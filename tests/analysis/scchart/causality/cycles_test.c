#include "tests/support/check.h"

Test(cycles, are_told_step_by_step_and_anchored_at_the_last_read)
{
    check_diagnostics(
        "scchart C { output bool l, r\n"
        "  region Left { initial state a if !r do l = true go to a }\n"
        "  //                                ^ related: Left tests 'r'\n"
        "  //                                     ^^^^^^^^ related: only then does Left set 'l'\n"
        "  region Right { initial state a if !l do r = true go to a } }\n"
        "  //                                 ^ error[causality-cycle]: 'r' and 'l' each have to be known "
        "before the other\n"
        "  //                                      ^^^^^^^^ related: which step 1 waits for\n");
}

Test(cycles, name_a_priority_as_the_reason)
{
    check_diagnostics("scchart C { input bool i  output bool x, y\n"
                      "  region { initial state a  if x go to b  if i do y = true go to b  state b }\n"
                      "  //                                              ^^^^^^^^ related: that test has the "
                      "higher priority\n"
                      "  region { initial state p  if y do x = true go to p } }\n"
                      "  //                           ^ error[causality-cycle]\n");
}

Test(cycles, need_both_ends_in_one_tick)
{
    check_diagnostics("scchart C { output bool x, y\n"
                      "  region { initial state a  if x go to b  state b  do y = true go to a }\n"
                      "  region { initial state p  if y do x = true go to p } }\n");
}

Test(cycles, that_are_independent_are_all_reported)
{
    check_diagnostics("scchart C { output int a, b, c, d\n"
                      "  during do a = b; c = d\n"
                      "  during do b = a; d = c }\n"
                      "  //            ^ error[causality-cycle]: 'b' and 'a'\n"
                      "  //                   ^ error[causality-cycle]: 'd' and 'c'\n");
}

Test(cycles, are_shown_by_the_shortest_witness)
{
    check_diagnostics("scchart C { output int a, b, c\n"
                      "  during do a = b + c\n"
                      "  during do b = c\n"
                      "  during do c = a }\n"
                      "  //            ^ error[causality-cycle]: 'c' and 'a' each\n");
}

Test(cycles, run_through_a_signals_value)
{
    check_diagnostics("scchart C { output signal int v\n"
                      "  initial state a do v(val(v) + 1) go to a }\n"
                      "  //                   ^^^^^^ error[causality-cycle]: 'v' has to be known before it "
                      "can be emitted\n");
}

Test(cycles, run_through_a_strong_abort)
{
    check_diagnostics("scchart C { output int x, y\n"
                      "  initial state m { during do x++  during do y++ }\n"
                      "  if x + y > 3 abort to n\n"
                      "  //     ^ error[causality-cycle]\n"
                      "  state n }\n");
}

Test(cycles, of_immediate_transitions_are_anchored_at_the_last)
{
    check_diagnostics("scchart C { input bool i  output int n\n"
                      "  initial state a immediate if i do n++ go to b\n"
                      "  state b immediate go to a }\n"
                      "  //      ^^^^^^^^^^^^^^^^^ error[immediate-loop]: a -> b -> a\n");
}

Test(cycles, without_triggers_and_effects_are_loops_too)
{
    check_diagnostics("scchart C {\n"
                      "  initial state a immediate go to b\n"
                      "  state b immediate go to a }\n"
                      "  //      ^^^^^^^^^^^^^^^^^ error[immediate-loop]: a -> b -> a\n"
                      "  //      ^^^^^^^^^^^^^^^^^ warning[kieler-differs]: deletes\n");
}

Test(cycles, of_control_alone_run_with_the_priority_compiler)
{
    check_run("scchart C { output int n, seen\n"
              "  region { initial state a immediate if n < 3 do n++ go to a }\n"
              "  region { initial state p immediate do seen = n go to q  state q } }\n",
              "=> n = 3 seen = 3 ;", .compiler = COMPILER_PRIORITY);
}

Test(cycles, through_a_restart_are_the_compilers)
{
    check_diagnostics(
        "scchart C { output bool x\n"
        "  initial state m {\n"
        "    region { initial state a  immediate do x = true go to b  state b  go to c  final state c }\n"
        "    region { initial state p  if x go to q  final state q } }\n"
        "    //                           ^ error[compiler-cycle]: mixes up the tick in which 'm' is left\n"
        "  join to m }\n");
}

Test(cycles, through_a_count_delay_are_the_compilers)
{
    check_diagnostics("scchart C { output bool f\n"
                      "  initial state m { initial state a  if 2 true do f = true go to b  state b }\n"
                      "  if f abort to n\n"
                      "  // ^ error[compiler-cycle]: the count delay\n"
                      "  state n }\n");
}

Test(cycles, are_found_beside_half_typed_text)
{
    check_diagnostics("scchart C { output int a, b\n"
                      "  during do a = b\n"
                      "  during do b = a\n"
                      "  //            ^ error[causality-cycle]\n"
                      "  initial state s do nothing++ go to s }\n"
                      "  //                 ^^^^^^^ error[unknown-name]\n");
}

Test(cycles, through_a_suspend_name_the_way_out)
{
    const Analysis *analysis =
        analyse("scchart C { input bool i  output bool f\n"
                "  initial state m { suspend if f  initial state a if i do f = true go to a } }");
    cr_assert_str_eq(analysis->diagnostics.items[0]->help, "let the suspend test last tick's value: pre(f)");
}
