/* Where a loaded library lies in memory. Only image_find is unsafe in a fault handler. */
#ifndef OS_POSIX_IMAGE_H
#define OS_POSIX_IMAGE_H

#include "os/path.h"

#include <elf.h>

/* All zeroes is an image that holds nothing. */
typedef struct image {
    char *base; /* what an address in the file is counted from */
    const Elf64_Phdr *segments;
    size_t segment_count;
} image;

/* The name to load `path` by. dlopen would look for a bare name in the system's folders. */
static inline os_path image_name(const char *path) { return os_path_from(".", path); }

/* The library that was loaded by that name, even if its constructors are still running. */
image image_find(const char *name);

/* The first segment of a type, such as PT_DYNAMIC, or NULL. */
const Elf64_Phdr *image_segment(const image *im, uint32_t type);

/* Whether `address` is in a loaded segment that has all of `flags`, such as PF_X. */
bool image_holds(const image *im, uintptr_t address, uint32_t flags);

#endif
