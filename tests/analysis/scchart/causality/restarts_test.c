#include "tests/support/check.h"

Test(restarts, keep_the_two_incarnations_of_a_signal_apart)
{
    check_run("scchart C { input bool r  output int heard\n"
              "  initial state m { signal s\n"
              "    region { initial state a  do s go to b  state b }\n"
              "    region { initial state p  immediate if s do heard++ go to q  state q } }\n"
              "  if r go to m }\n",
              "; r = true => heard = 1 ; r = false => heard = 2 ;");
}

Test(restarts, join_in_the_tick_of_entry)
{
    check_run("scchart C { input bool a, b, r  output signal o\n"
              "  initial state m {\n"
              "    initial state both {\n"
              "      region { initial state p immediate if a go to f  final state f }\n"
              "      region { initial state p immediate if b go to f  final state f } }\n"
              "    do o join to done\n"
              "    state done }\n"
              "  if r abort to m }\n",
              "a = true b = true => o = true ; => o = false ; r = true => o = true ;");
}

Test(restarts, do_not_resume_a_thread_that_has_just_started)
{
    check_run("scchart C { input bool i  output int n, rounds\n"
              "  initial state m {\n"
              "    region { initial state a immediate if !i go to f  immediate go to b  state b do n++ go to "
              "b  final state f }\n"
              "    region { initial state p go to q  final state q } }\n"
              "  do rounds++ join to m }\n",
              "; i = true => rounds = 1 n = 0 ; => n = 1 ;");
}

Test(restarts, that_can_really_loop_are_rejected_although_kieler_accepts)
{
    check_diagnostics("scchart C { input bool i, j\n"
                      "  region { initial state m {\n"
                      "  //                     ^ warning[kieler-differs]: loses control\n"
                      "      region { initial state a  immediate if i go to b  final state b }\n"
                      "      region { initial state p  immediate if j go to q  final state q } }\n"
                      "    join to m }\n"
                      " // ^^^^^^^^^ error[immediate-loop]\n"
                      " // ^^^^^^^^^ warning[kieler-differs]: accepts this only because\n"
                      "  region { initial state idle } }\n");
}

Test(restarts, of_timed_states_raise_no_alarm)
{
    check_diagnostics("scchart C { output signal beat  clock t\n"
                      "  initial state a if t >= 10 do t = 0; beat go to a }\n");
}
