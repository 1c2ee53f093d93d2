#include "analysis/netlist/schedule.h"
#include "tests/support/fixture.h"

static bool share_a_loop(Schedule schedule, uint32_t a, uint32_t b)
{
    vec_each (loop, schedule.loops)
        if (a >= loop.begin && a < loop.end && b >= loop.begin && b < loop.end)
            return true;
    return false;
}

static Schedule checked_schedule(const Netlist *netlist)
{
    Schedule schedule = schedule_netlist(test_arena(), netlist);
    const uint32_t *position = schedule.position;
    for (NetNodeId node = 0; node < netlist->nodes.count; node++) {
        cr_assert_eq(schedule.order[position[node]], node);
        vec_each (next, netlist->nodes.items[node].next)
            cr_assert(next == NO_INDEX || position[node] < position[next] ||
                      share_a_loop(schedule, position[node], position[next]));
    }
    vec_each (order, netlist->order)
        cr_assert_lt(position[order.before], position[order.after]);
    return schedule;
}

/* The names of the named threads, once for each stretch of their nodes. */
static const char *stretches(const char *chart)
{
    const Netlist *netlist = analyse_to_netlist(chart);
    Schedule schedule = checked_schedule(netlist);
    Text names = {.arena = test_arena()};
    const char *last = "";
    for (uint32_t at = 0; at < netlist->nodes.count; at++) {
        const NetNode *node = &netlist->nodes.items[schedule.order[at]];
        const char *name =
            node->thread && node->kind != NET_PASS ? netlist->threads.items[node->thread].name : NULL;
        if (name && strcmp(name, last) != 0)
            text_add(&names, last = name);
    }
    return text_string(&names);
}

Test(schedule, a_writer_runs_whole_before_its_reader)
{
    cr_assert_str_eq(
        stretches("scchart S { input bool i  bool x, y  output bool z\n"
                  "  region C { initial state s  if i go to t  state t  if y do z = true go to s }\n"
                  "  region B { initial state s  if i go to t  state t  if x do y = true go to s }\n"
                  "  region A { initial state s  if i do x = true go to s } }"),
        "ABC");
}

Test(schedule, a_thread_is_split_only_where_it_waits_for_an_answer)
{
    const char *order = stretches("scchart S { input bool i  bool ask, answer  output bool z\n"
                                  "  region A { initial state s  if i do ask = i; z = answer go to s }\n"
                                  "  region B { initial state s  if i do answer = ask go to s } }");
    cr_assert(strcmp(order, "ABA") == 0 || strcmp(order, "BABA") == 0, "%s", order);
}

Test(schedule, a_loop_in_a_child_is_nested_in_the_loop_through_its_fork)
{
    Schedule schedule = checked_schedule(
        analyse_to_netlist("scchart S { output int m, n, k\n"
                           "  initial state w {\n"
                           "    region { initial state a  immediate if n < 3 do n++ go to a  immediate go to "
                           "b  final state b }\n"
                           "    region { initial state a  immediate do k++ go to b  final state b }\n"
                           "  } join to c\n"
                           "  state c  immediate if m < 3 do m++ go to w }",
                           .compiler = COMPILER_PRIORITY));
    cr_assert_eq(schedule.loops.count, 2);
    cr_assert_gt(schedule.loops.items[1].begin, schedule.loops.items[0].begin);
    cr_assert_leq(schedule.loops.items[1].end, schedule.loops.items[0].end);
}
