#include <stdio.h>

#include "cli/commands.h"
#include "cli/options.h"

int cli_command_techniques(char **arguments)
{
    if (!cli_parse_options(arguments, NULL, NULL, NULL))
        return CLI_EXIT_USAGE;
    for (int id = 0; id < PINCER_N_TECHNIQUES; id++) {
        const PincerTechnique *technique = &pincer_techniques[id];
        printf("%-20s %2d %-8s %s\n", technique->key, technique->rung,
               pincer_level_key(technique->level), pincer_technique_name(technique));
    }
    return CLI_EXIT_SUCCESS;
}
