#include "tests/support/check.h"

Test(suspension, freezes_the_inside_and_the_outgoing_transitions)
{
    check_run("scchart C { input bool hold, leave  output int n, left\n"
              "  initial state m { suspend if hold  initial state a do n++ go to a }\n"
              "  if leave do left = 1 go to e\n"
              "  state e }\n",
              "; => n = 1 ; hold = true leave = true => n = 1 left = 0 ; hold = false => n = 2 left = 1 ;");
}

Test(suspension, does_not_skip_the_states_own_entry_action)
{
    check_run("scchart C { input bool hold  output int n\n"
              "  initial state m { entry do n = 5  suspend if hold  initial state a } }\n",
              "=> n = 5 ;");
}

Test(suspension, leaves_a_join_immediate)
{
    check_run(
        "scchart C { input bool hold  output int n\n"
        "  initial state m { suspend if hold  initial state a immediate do n = 1 go to f  final state f }\n"
        "  do n = 2 join to e\n"
        "  state e }\n",
        "=> n = 2 ;");
}

Test(suspension, warns_of_exit_actions_that_an_outer_abort_skips)
{
    check_diagnostics("scchart C { input bool hold, stop  output int n\n"
                      "  initial state o {\n"
                      "    initial state m { exit do n = 1\n"
                      "      suspend if hold\n"
                      "  //  ^^^^^^^^^^^^^^^ warning[surprising-behaviour]: exit actions in it are skipped\n"
                      "      initial state a } }\n"
                      "  if stop go to e\n"
                      "  state e }\n");
}
