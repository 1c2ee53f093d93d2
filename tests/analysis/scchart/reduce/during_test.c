#include "tests/support/check.h"

Test(during, becomes_a_region)
{
    check_reduction("scchart C { output int n  during do n++ }\n", "during",
                    "scchart C { output int n  region { initial state _S1 do n++ go to _S1 } }\n");
}

Test(during, runs_under_a_weak_abort_but_not_under_a_strong_one)
{
    check_run("scchart C { input bool w, s  output int n\n"
              "  initial state a { during do n++ }\n"
              "  if s abort to a\n"
              "  if w go to a }\n",
              "; w = true => n = 1 ; s = true => n = 1 ;");
}

Test(during, does_not_keep_a_chart_from_ending)
{
    check_run("scchart C { output int n  during do n++\n"
              "  initial state a go to f  final state f }\n",
              "; => n = 1 _TERM = true ; => n = 1 _TERM = false ;");
}
