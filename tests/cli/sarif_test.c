#include "tests/cli/sandbox.h"

SandboxSuite(cli_sarif);

static const cJSON *run_of(Outcome outcome)
{
    const cJSON *log = read_json(outcome.out);
    cr_assert_str_eq(json_string(log, "version"), "2.1.0");
    return json_first(json_get(log, "runs"));
}

Test(cli_sarif, one_log_holds_the_results_of_all_files_and_each_rule_once)
{
    put_file("my charts/a.sctx", CONFLICT_CHART);
    put_file("my charts/b.sctx", CONFLICT_CHART);
    put_file("my charts/c.sctx", AGREEING_CHART);
    Outcome outcome = shell("tickwise check --format sarif 'my charts'");
    expect_status(outcome, 1);
    const cJSON *run = run_of(outcome);
    cr_assert_eq(cJSON_GetArraySize(json_get(run, "results")), 2);
    cr_assert_eq(cJSON_GetArraySize(json_get(run, "tool.driver.rules")), 1);
    const cJSON *result = json_first(json_get(run, "results"));
    cr_assert_str_eq(json_string(result, "ruleId"), "write-conflict");
    cr_assert_str_eq(json_string(result, "level"), "error");
    cr_assert_eq(cJSON_GetArraySize(json_get(result, "relatedLocations")), 2);
    const cJSON *place = json_get(json_first(json_get(result, "locations")), "physicalLocation");
    cr_assert_str_eq(json_string(place, "artifactLocation.uri"), "my%20charts/a.sctx");
    cr_assert_eq(json_get(place, "region.startLine")->valueint, 4);
    cr_assert_eq(json_get(place, "region.startColumn")->valueint, 32);
    cr_assert_eq(json_get(place, "region.endColumn")->valueint, 37);
}

Test(cli_sarif, an_unreadable_file_marks_the_run_as_failed)
{
    put_file("a.sctx", AGREEING_CHART);
    Outcome outcome = shell("tickwise check --format sarif a.sctx missing.sctx");
    expect_status(outcome, 2);
    cr_assert(
        cJSON_IsFalse(json_get(json_first(json_get(run_of(outcome), "invocations")), "executionSuccessful")));
}
