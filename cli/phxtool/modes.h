/* The modes of PhxTool's archive tool. Each returns the exit status. */
#pragma once

#include "cli.h"

/* None is NULL; those that were not given are empty. */
typedef struct {
    const char *path;
    const char *name;
    const char *out;
    const char *switches;
} PhxArguments;

int phx_expand(Cli *cli, const PhxArguments *arguments);
int phx_build(Cli *cli, const PhxArguments *arguments);
int phx_decrypt(Cli *cli, const PhxArguments *arguments);
int phx_encrypt(Cli *cli, const PhxArguments *arguments);
