/* Damages a file in the ways that disks, editors and people do. */
#ifndef FUZZ_MUTATE_H
#define FUZZ_MUTATE_H

#include "base/buffer.h"

#include <playhost/rng.h>

/* Makes one random change, which may bring in a part of `donor`, a different buffer. */
void mutate(buffer *input, const buffer *donor, ph_rng *rng);

#endif
