/* Optimised and patched hardware, checked by tools that share nothing with the optimiser. */
#include "tests/cli/sandbox.h"

#include <stdlib.h>

SandboxSuite(hardware_optimise);

static double number_after(const char *text, const char *words)
{
    expect_part(text, words);
    return strtod(strstr(text, words) + strlen(words), NULL);
}

static void expect_equivalent(const char *first, const char *second)
{
    Outcome outcome = shell(arena_printf(test_arena(),
                                         "for v in %s %s; do yosys -q -p \"read_verilog $v; synth; check "
                                         "-assert; select -assert-none t:*LATCH*; "
                                         "dffunmap; aigmap; write_aiger -zinit -symbols $v.aig\" || exit; "
                                         "done; berkeley-abc -q 'dsec %s.aig %s.aig'",
                                         first, second, first, second));
    expect_status(outcome, 0);
    expect_part(outcome.out, "Networks are equivalent");
}

Test(hardware_optimise, keeps_the_behaviour_with_fewer_registers_and_gates)
{
    expect_status(
        shell("cp \"$ROOT/examples/link.sctx\" . && tickwise gen --target verilog -o plain link.sctx"), 0);
    const char *area = shell("tickwise gen --target verilog --optimise area --report -o area link.sctx").out;
    const char *depth =
        shell("tickwise gen --target verilog --optimise depth --report -o depth link.sctx").out;
    /* Seventeen states and the first tick need five bits, and three states two. */
    cr_assert_eq(number_after(area, "optimised: "), 7);
    cr_assert_lt(number_after(strstr(area, "optimised"), "registers, "), number_after(area, "registers, "));
    cr_assert_lt(number_after(strstr(depth, "optimised"), "depth "),
                 number_after(strstr(depth, "plain"), "depth "));
    expect_equivalent("plain/Link.v", "area/Link.v");
    expect_equivalent("plain/Link.v", "depth/Link.v");
    expect_part(get_file("area/Link.registers.txt"), "in_Link_b0 = in_Retries_b0 | in_Retries_b1");
}

Test(hardware_optimise, registers_that_are_never_in_use_together_share)
{
    put_file("a.sctx", "scchart A {\n input bool i, next\n output signal o, p\n"
                       " initial state Left { initial state L1 if i go to L2 state L2 if i do o go to L1 }\n "
                       " if next go to Right\n"
                       " state Right { initial state R1 if !i go to R2 state R2 if i do p go to R1 }\n  if "
                       "next go to Left\n}\n");
    expect_status(shell("tickwise gen --target verilog -o plain a.sctx && tickwise gen --target verilog "
                        "--optimise area a.sctx"),
                  0);
    expect_part(get_file("A.registers.txt"), "_or_");
    expect_equivalent("plain/A.v", "A.v");
}

/* The edit is a script for sed. Returns the percentage of the gates that the patch touches. */
static double patch_link(const char *edit)
{
    put_file("edit.sed", edit);
    Outcome outcome =
        shell("cp \"$ROOT\"/examples/link*.sctx . && sed -f edit.sed link.sctx >new.sctx && "
              "tickwise gen --target verilog -o wanted new.sctx && tickwise eco link.sctx new.sctx");
    expect_status(outcome, 0);
    expect_part(outcome.out, "proved: ");
    expect_equivalent("wanted/Link.v", "Link_eco.v");
    return number_after(outcome.out, "touched: ");
}

Test(hardware_optimise, an_added_transition_is_a_small_patch)
{
    cr_assert_lt(patch_link("s/do sendBad go/if gotOffer go to Accepting &/"), 10);
    cr_assert_lt(patch_link("s/^ *do sendHold go to Full/if gotSync go to Idle &/"), 10);
    cr_assert_lt(patch_link("s/do powerDown go/if gotOffer go to Accepting &/"), 10);
}

Test(hardware_optimise, a_patch_can_add_states_registers_and_ports)
{
    cr_assert_lt(patch_link("s/if gotWake || frameQueued do sendWake go to Down/if gotWake go to Waking/\n"
                            "s/state Offering/state Waking do sendWake go to Down &/"),
                 40);
    cr_assert_lt(patch_link("s/input bool phyReady/&, arm output bool seen/\n"
                            "s/region Retries/region { initial state A if arm go to B state B if failed do "
                            "seen = true go to A } &/"),
                 20);
    cr_assert_eq(patch_link("s/^/ /"), 0);
}

Test(hardware_optimise, a_patch_changes_just_the_lines_that_it_lists)
{
    Outcome listed = shell("cp \"$ROOT\"/examples/link*.sctx . && tickwise eco --target vhdl link.sctx "
                           "link-changed.sctx | grep -c '^[-+] '");
    Outcome changed =
        shell("tickwise gen --target vhdl --optimise area link.sctx >log && ghdl -a Link_eco.vhd && "
              "sed -i 's/ *--.*//; /^ *signal/d' Link.vhd Link_eco.vhd && diff Link.vhd Link_eco.vhd | grep "
              "-c '^[<>]'");
    expect_status(changed, 0);
    cr_assert_str_eq(listed.out, changed.out);
}
