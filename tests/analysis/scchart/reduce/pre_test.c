#include "tests/support/check.h"

Test(pre, is_zero_on_entry_and_nests)
{
    check_run("scchart C { input int i  output int a, b\n"
              "  immediate during do a = pre(i); b = pre(pre(i)) }\n",
              "i = 4 => a = 0 b = 0 ; i = 5 => a = 4 b = 0 ; i = 6 => a = 5 b = 4 ;");
}

Test(pre, indexes_the_previous_array_with_the_present_index)
{
    check_run("scchart C { input int i  output int o  int a[2] = {3, 4}\n"
              "  during do a[0]++; a[1]++; o = pre(a[i]) }\n",
              "; => o = 3 ; i = 1 => o = 5 ;");
}

Test(pre, has_a_memory_for_each_clock)
{
    check_run(
        "scchart C { input int i  input bool c  output int every, some\n"
        "  immediate during do every = pre(i); some = pre(i, c) }\n",
        "i = 1 c = true ; i = 2 c = false => every = 1 some = 0 ; i = 3 c = true => every = 2 some = 1 ;");
}
