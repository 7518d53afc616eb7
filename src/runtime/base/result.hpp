// Passing a failure up, in code without exceptions.
#pragma once

#include <wreck/core.h>

#define WRECK_TRY(call)                                                         \
    do {                                                                        \
        if (const wreck_result tried = (call); tried != WRECK_OK) return tried; \
    } while (false)
