#include "tests/support/check.h"

Test(signals, are_cleared_by_a_thread_and_emitted_by_an_update)
{
    check_reduction("scchart C { output signal s initial state a do s go to a }\n", "signals",
                    "scchart C { output signal s\n"
                    "  immediate during do s = false\n"
                    "  initial state a do s |= true go to a }\n");
}

Test(signals, are_seen_by_every_region_in_the_tick_of_their_emission)
{
    check_run("scchart C { input bool i  output int heard  signal s\n"
              "  region { initial state p if s do heard++ go to p }\n"
              "  region { initial state a if i do s go to a } }\n",
              "=> heard = 0 ; i = true => heard = 1 ; i = false => heard = 1 ;");
}

Test(signals, combine_only_this_ticks_values_and_keep_the_last)
{
    check_run("scchart C { input bool i  output signal int v = 7 combine *  output int seen\n"
              "  during if i do v(2)\n"
              "  during if i do v(3)\n"
              "  immediate during do seen = val(v) }\n",
              "=> seen = 7 ; i = true => seen = 6 ; => seen = 6 ; i = false => seen = 6 v = false ;");
}

Test(signals, combine_with_and_starts_from_all_ones)
{
    check_run("scchart C { output signal int v combine &\n"
              "  immediate during do v(6); v(3) }\n",
              "=> v_val = 2 ;");
}

Test(signals, in_an_array_each_have_their_own_value)
{
    check_run("scchart C { input bool i  output signal int v[2] combine +  output int sum\n"
              "  during if i do v[1](4); v[1](1)\n"
              "  during do sum = val(v[0]) + val(v[1]) }\n",
              "; i = true => sum = 5 ;");
}

Test(signals, beside_an_action_do_not_block_a_join)
{
    check_run("scchart C { output int at\n"
              "  initial state m { signal t  entry do at = 1  initial state p go to q  final state q }\n"
              "  do at = 2 join to n\n"
              "  state n }\n",
              "=> at = 1 ; => at = 2 ;");
    check_diagnostics(
        "scchart C { output int at\n"
        "  initial state m { signal t  entry do at = 1  initial state p go to q  final state q }\n"
        "  //                       ^ warning[kieler-differs]: 'm' never terminates\n"
        "  do at = 2 join to n\n"
        "  state n }\n");
}

Test(signals, beside_an_action_leave_a_triggered_join_waiting)
{
    check_run("scchart C { input bool i  output int left\n"
              "  initial state m { signal t  exit do left = 1  initial state p go to q  final state q }\n"
              "  if i join to n\n"
              "  state n }\n",
              "; ; => left = 0 ; i = true => left = 1 ;");
}
