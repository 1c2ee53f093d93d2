#include "tests/support/check.h"

Test(actions, run_innermost_exit_first_then_effects_then_entries)
{
    check_run(
        "scchart C { input bool r  output int log\n"
        "  initial state m { exit do log = log * 10 + 2  initial state a { exit do log = log * 10 + 1 } }\n"
        "  if r do log = log * 10 + 3 abort to n\n"
        "  state n { entry do log = log * 10 + 4  initial state b { entry do log = log * 10 + 5 } } }\n",
        "; r = true => log = 12345 ;");
}

Test(actions, of_a_simple_state_run_after_its_transition_is_chosen)
{
    check_run("scchart C { output int x, way\n"
              "  initial state a { exit do x = 1 }\n"
              "  if x == 1 do way = 1 go to e\n"
              "  do way = 2 go to e\n"
              "  state e }\n",
              "; => way = 2 x = 1 ;");
}

Test(actions, weak_entry_is_skipped_by_an_immediate_strong_abort)
{
    check_run("scchart C { input bool r  output int strongs, weaks\n"
              "  initial state a { entry do strongs++  weak entry do weaks++ }\n"
              "  immediate if r abort to b\n"
              "  state b go to a }\n",
              "r = true => strongs = 1 weaks = 0 ; r = false => strongs = 2 weaks = 1 ;");
}

Test(actions, weak_exit_of_a_superstate_runs_on_termination)
{
    check_run("scchart C { output int n\n"
              "  initial state m { weak exit do n++  initial state a go to f  final state f }\n"
              "  join to e\n"
              "  state e }\n",
              "=> n = 0 ; => n = 1 ;");
}

Test(actions, variables_are_initialised_on_each_entry)
{
    check_run("scchart C { input bool r  output int o\n"
              "  initial state m { int n = 10  int z  during do n++; z++; o = n + z }\n"
              "  if r abort to m }\n",
              "; => o = 12 ; => o = 14 ; r = true ; r = false => o = 12 ;");
}

Test(actions, of_a_region_run_around_its_states)
{
    check_run("scchart C { output int log\n"
              "  region { entry do log = 1  exit do log *= 10\n"
              "    initial state a do log++ go to f  final state f } }\n",
              "=> log = 1 ; => log = 20 _TERM = true ;");
}
