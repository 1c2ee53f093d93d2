#include "tests/support/check.h"

Test(periods, the_excess_is_carried_over)
{
    const char *chart = "scchart Soft { output int n  period 5  initial state A  do n++ go to A }\n";
    check_diagnostics(chart);
    check_run(
        chart,
        "deltaT = 3.0 => n = 0 ;  ;  => n = 1 sleepT = 4.0 ;  => sleepT = 1.0 ;  => n = 2 sleepT = 3.0 ;");
}

Test(periods, a_hard_reset_drops_the_excess)
{
    check_run("scchart Hard { output int n  @HardReset period 5  initial state A  do n++ go to A }\n",
              "deltaT = 3.0 => n = 0 ;  ;  => n = 1 sleepT = 5.0 ;");
}

Test(periods, an_immediate_period_counts_the_entry_tick)
{
    check_run(
        "scchart Eager { output int n  initial state A { immediate period 2  immediate during do n++ } }\n",
        "deltaT = 1.0 => n = 1 ;  ;  => n = 2 ;");
}

Test(periods, an_inner_period_keeps_its_length)
{
    check_run("scchart Nested {\n"
              "  output int n\n"
              "  period 2\n"
              "  initial state Slow { period 3  initial state A  do n++ go to A }\n"
              "}\n",
              "deltaT = 1.0 => n = 0 ;  ;  ;  ;  ;  ;  => n = 1 ;  ;");
}

Test(periods, entry_actions_run_although_the_period_is_not_due)
{
    check_run("scchart Start {\n"
              "  output bool started\n"
              "  initial state A { entry do started = true  period 9 }\n"
              "}\n",
              "=> started = true ;");
}
