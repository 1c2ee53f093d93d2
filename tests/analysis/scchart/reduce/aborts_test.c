#include "tests/support/check.h"

Test(aborts, a_strong_one_is_tested_by_each_state_inside)
{
    check_reduction("scchart C { input bool r\n"
                    "  initial state m { initial state a } if r abort to m }\n",
                    "aborts",
                    "scchart C { input bool r\n"
                    "  initial state m { initial state a delayed if r abort to _S1  final state _S1 }\n"
                    "  immediate join to m }\n");
}

Test(aborts, a_weak_one_catches_a_state_entered_in_the_same_tick)
{
    check_run("scchart C { input bool r  output int log\n"
              "  initial state m { initial state a do log = 1 go to b  state b { entry do log *= 2  exit do "
              "log += 5 } }\n"
              "  if r do log *= 10 go to e\n"
              "  state e }\n",
              "; r = true => log = 70 ;");
}

Test(aborts, outlast_regions_that_have_finished)
{
    check_run("scchart C { input bool r  output int left\n"
              "  initial state m { initial state a go to f  final state f }\n"
              "  if r do left = 1 abort to e\n"
              "  state e }\n",
              "; ; => left = 0 ; r = true => left = 1 ;");
}

Test(aborts, leave_a_region_that_starts_finished)
{
    check_run("scchart C { input bool r  output int left\n"
              "  initial state m { initial final state f }\n"
              "  if r do left = 1 abort to e\n"
              "  state e }\n",
              "; r = true => left = 1 ;");
}

Test(aborts, are_not_changed_by_the_states_exit_action)
{
    check_run("scchart C { input bool i, j  output int x, way\n"
              "  initial state m { exit do x = 1  initial state p }\n"
              "  if i && x == 0 do way = 1 abort to e\n"
              "  if j do way = 2 abort to e\n"
              "  state e }\n",
              "; i = true => way = 1 x = 1 ;");
}

Test(aborts, are_not_changed_by_an_inner_exit_action)
{
    check_run("scchart C { input bool i, j  output int x, way\n"
              "  initial state m { initial state o { initial state p { exit do x = 1 } if j go to p } }\n"
              "  if i && x == 0 do way = 1 abort to e\n"
              "  if j do way = 2 abort to e\n"
              "  state e }\n",
              "; i = true => way = 1 x = 1 ;");
}

Test(aborts, a_triggered_join_waits_for_both)
{
    check_run("scchart C { input bool i  output int left\n"
              "  initial state m { initial state a go to b  state b go to f  final state f }\n"
              "  if i do left = 1 join to e\n"
              "  state e }\n",
              "i = true ; => left = 0 ; i = false => left = 0 ; i = true => left = 1 ;");
}
