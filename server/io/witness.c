#include "server/io/witness.h"

#include "server/io/json.h"

/* Takes the values that it needs from `next`. */
static cJSON *value_json(const WitnessInput *input, uint32_t depth, const double **next)
{
    if (depth == input->shape.count)
        return input->type == TYPE_BOOL ? cJSON_CreateBool(*(*next)++ != 0) : cJSON_CreateNumber(*(*next)++);
    cJSON *array = cJSON_CreateArray();
    for (uint32_t i = 0; i < input->shape.items[depth]; i++)
        json_push(array, value_json(input, depth + 1, next));
    return array;
}

cJSON *witness_to_json(WitnessRun witness)
{
    cJSON *ticks = cJSON_CreateArray();
    vec_each (tick, witness) {
        cJSON *inputs = json_push(ticks, cJSON_CreateObject());
        vec_each (input, tick) {
            const double *next = input.values;
            cJSON_AddItemToObject(inputs, input.name, value_json(&input, 0, &next));
        }
    }
    return ticks;
}
