#include "tests/support/check.h"

Test(count_delays, fire_in_the_nth_tick_in_which_the_trigger_holds)
{
    check_run("scchart C { input bool i  output int n\n"
              "  initial state a if 2 i do n++ go to a }\n",
              "i = true => n = 0 ; ; i = false ; i = true => n = 1 ; ; => n = 2 ;");
}

Test(count_delays, count_afresh_on_each_entry)
{
    check_run("scchart C { input bool i, back  output int n\n"
              "  initial state a  if back go to b  immediate if 3 i do n++ go to b\n"
              "  state b go to a }\n",
              "i = true ; ; i = false back = true ; i = true back = false => n = 0 ; ; => n = 1 ;");
}
