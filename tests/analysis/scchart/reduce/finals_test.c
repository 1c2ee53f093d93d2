#include "tests/support/check.h"

Test(finals, a_final_state_with_transitions_counts_while_it_is_active)
{
    check_run("scchart C { input bool on, done  output int joined\n"
              "  initial state m {\n"
              "    region { initial state off if on go to lit  final state lit if !on go to off }\n"
              "    region { initial state p if done go to q  final state q } }\n"
              "  do joined = 1 join to e\n"
              "  state e }\n",
              "; on = true ; on = false done = true => joined = 0 ; on = true => joined = 1 ;");
}

Test(finals, an_initial_final_state_counts_on_entry)
{
    check_run("scchart C { input bool i  output int joined\n"
              "  initial state m {\n"
              "    region { initial final state f if i go to b  state b }\n"
              "    region { initial state p go to q  final state q } }\n"
              "  do joined = 1 join to e\n"
              "  state e }\n",
              "; => joined = 1 ;");
}

Test(finals, a_final_region_never_holds_up_a_join)
{
    check_run("scchart C { output int n, joined\n"
              "  initial state m {\n"
              "    final region { initial state a do n++ go to a }\n"
              "    region { initial state p go to q  final state q } }\n"
              "  do joined = 1 join to e\n"
              "  state e }\n",
              "; => n = 1 joined = 1 ; => n = 1 ;");
}
