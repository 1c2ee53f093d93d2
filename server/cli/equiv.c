/* tickwise equiv */
#include "analysis/prove/equivalence.h"
#include "server/cli/commands.h"
#include "server/cli/proving.h"

typedef struct {
    Proving proving;
    Program programs[2];
} Job;

static void compare(void *context)
{
    Job *job = context;
    Proving *proving = &job->proving;
    const Analysis *first = &job->programs[0].analysis;
    Equivalence result = check_equivalence(first->arena, first->netlist, job->programs[1].analysis.netlist,
                                           option_values(proving->invocation, "assume"), &proving->options);
    if (result.problem)
        proving->status = complain("cannot compare the two: %s", result.problem);
    else
        proving_report(
            proving, first,
            (Finding){
                "the two give the same outputs", result.difference, {0}, &result.proof, result.monitors[0]});
}

static Status run(const Invocation *invocation)
{
    Job job = {0};
    Status status = proving_start(&job.proving, invocation);
    for (uint32_t i = 0; i < 2 && !status; i++)
        status = proving_load(&job.proving, &job.programs[i], invocation->operands.items[i]);
    if (!status)
        proving_run(&job.proving, &job.programs[0].arena, compare, &job);
    program_free(&job.programs[0]);
    program_free(&job.programs[1]);
    return status ? status : job.proving.status;
}

static const Option OPTIONS[] = {OPTIONS_OF_PROOFS, {0}};

const Command EQUIV_COMMAND = {.name = "equiv",
                               .operands = "FILE FILE",
                               .fewest_operands = 2,
                               .most_operands = 2,
                               .summary = "Prove that two programs behave alike, or show how they differ",
                               .options = OPTIONS,
                               .run = run};
