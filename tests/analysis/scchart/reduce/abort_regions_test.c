#include "tests/support/check.h"

Test(abort_regions, a_leading_one_stops_the_rest_before_it_reacts)
{
    check_run("scchart C { input bool i  output int n, left\n"
              "  initial state m {\n"
              "    abort region { initial state a if i go to f  final state f }\n"
              "    region { initial state p do n++ go to p }\n"
              "    region { initial state q do n++ go to q } }\n"
              "  do left = 1 join to e\n"
              "  state e }\n",
              "; => n = 2 ; i = true => n = 2 left = 1 ; => n = 2 ;");
}

Test(abort_regions, a_trailing_one_sees_this_ticks_values_and_restarts_cleanly)
{
    check_run("scchart C { output int n, rounds\n"
              "  initial state m {\n"
              "    region { initial state p do n++ go to p }\n"
              "    abort region { initial state a if n == 2 do n = 0 go to f  final state f } }\n"
              "  do rounds++ join to m }\n",
              "; => n = 1 ; => n = 0 rounds = 1 ; => n = 1 ; => n = 0 rounds = 2 ;");
}
