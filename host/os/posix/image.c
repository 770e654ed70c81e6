/* Asks the dynamic linker where a library lies. */
#include "os/posix/image.h"

#include "base/str.h"

#include <link.h>

typedef struct search {
    const char *name;
    image found;
} search;

static int consider(struct dl_phdr_info *info, size_t size, void *context) {
    (void)size;
    search *s = context;
    if (!str_equal(info->dlpi_name, s->name)) return 0;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the dynamic linker gives a number. */
    s->found = (image){(char *)info->dlpi_addr, info->dlpi_phdr, info->dlpi_phnum};
    return 1;
}

image image_find(const char *name) {
    search s = {.name = name};
    dl_iterate_phdr(consider, &s);
    return s.found;
}

const Elf64_Phdr *image_segment(const image *im, uint32_t type) {
    for (size_t i = 0; i < im->segment_count; i++) {
        if (im->segments[i].p_type == type) return &im->segments[i];
    }
    return NULL;
}

bool image_holds(const image *im, uintptr_t address, uint32_t flags) {
    const uintptr_t offset = address - (uintptr_t)im->base;
    for (size_t i = 0; i < im->segment_count; i++) {
        const Elf64_Phdr *segment = &im->segments[i];
        if (segment->p_type != PT_LOAD || (segment->p_flags & flags) != flags) continue;
        if (offset - segment->p_vaddr < segment->p_memsz) return true;
    }
    return false;
}
