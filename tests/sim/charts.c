#include "tests/sim/charts.h"

void enter_with_charts(void)
{
    sandbox_enter();
    put_file("vend.sctx", "scchart Vend {\n"
                          "  input signal int coin\n"
                          "  input bool off\n"
                          "  output signal cup\n"
                          "  output int credit\n"
                          "  initial state On {\n"
                          "    region Till {\n"
                          "      initial state Waiting\n"
                          "        if credit >= 3 do credit = 0; cup go to Waiting\n"
                          "        if coin do credit += val(coin) go to Waiting\n"
                          "    }\n"
                          "  }\n"
                          "    if off abort to Off\n"
                          "  final state Off\n"
                          "}\n");
    put_file("kinds.sctx",
             "scchart Kinds {\n"
             "  input signal tick, keys[2]\n"
             "  input signal float rate\n"
             "  input string name\n"
             "  input int grid[2][2]\n"
             "  input output int both\n"
             "  output signal float half\n"
             "  output string echo\n"
             "  output int sum, pause\n"
             "  output float third\n"
             "  immediate during if tick || keys[1] do half(val(rate) / 2)\n"
             "  immediate during do echo = name; sum += grid[0][1] - grid[1][0]; both++; pause--\n"
             "  immediate during do third = val(rate) / 3\n"
             "}\n");
}

Outcome replay(const char *chart, const char *path, const char *trace)
{
    put_file(path, trace);
    return shell(arena_printf(test_arena(), "tickwise sim %s --format json --inputs '%s'", chart, path));
}
