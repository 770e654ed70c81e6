/* Runs a fuzzer without libFuzzer, the same way each time:
 *
 *     fuzz_NAME SEEDS RUNS [FILE]
 *
 * It tries each file in the folder SEEDS, and then RUNS mutations of them. Each mutation is first
 * written to FILE, if that is given, so that after a crash FILE holds the input that caused it. */
#include "fuzz.h"
#include "mutate.h"

#include "base/str.h"
#include "os/file.h"
#include "os/system.h"

#include <inttypes.h>

enum { SEED_SIZE_LIMIT = 1 << 20, MOST_CHANGES = 3 };

typedef struct seed_list {
    buffer *items;
    size_t count, capacity;
} seed_list;

static bool read_seeds(const char *folder, seed_list *seeds, problem *why) {
    names files = {0};
    bool read = os_folder_list(folder, &files, why);
    for (size_t i = 0; read && i < files.count; i++) {
        const os_path path = os_path_in(folder, "%s", files.items[i]);
        read = os_file_read(path.text, SEED_SIZE_LIMIT, MEM_PUSH(seeds), why);
    }
    names_free(&files);
    return read && (seeds->count > 0 || problem_set(why, "%s holds no seeds", folder));
}

/* A block of exactly the input's size lets a sanitizer see a read just past its end. */
static void try_input(const buffer *input) {
    uint8_t *exact = mem_alloc(input->size);
    memcpy(exact, buffer_text(input), input->size);
    LLVMFuzzerTestOneInput(exact, input->size);
    free(exact);
}

static const buffer *any_seed(const seed_list *seeds, ph_rng *rng) {
    return &seeds->items[ph_rng_int(rng, 0, (int)seeds->count - 1)];
}

static bool try_mutation(const seed_list *seeds, ph_rng *rng, const char *copy, problem *why) {
    const buffer *seed = any_seed(seeds, rng);
    buffer input = {0};
    buffer_set(&input, seed->data, seed->size);
    for (int left = ph_rng_int(rng, 1, MOST_CHANGES); left > 0; left--) {
        mutate(&input, any_seed(seeds, rng), rng);
    }
    const bool ready =
        !copy || os_file_write(copy, buffer_text(&input), input.size, OS_WRITE_PLAIN, why);
    if (ready) try_input(&input);
    buffer_free(&input);
    return ready;
}

static bool run(const char *folder, uint64_t runs, const char *copy, problem *why) {
    seed_list seeds = {0};
    ph_rng rng = {1};
    bool going = read_seeds(folder, &seeds, why);
    for (size_t i = 0; going && i < seeds.count; i++) try_input(&seeds.items[i]);
    for (uint64_t i = 0; going && i < runs; i++) going = try_mutation(&seeds, &rng, copy, why);
    if (going) printf("%zu seeds and %" PRIu64 " mutations passed\n", seeds.count, runs);
    for (size_t i = 0; i < seeds.count; i++) buffer_free(&seeds.items[i]);
    free(seeds.items);
    return going;
}

int main(int argc, char **argv) {
    argv = os_start(&argc, argv);
    uint64_t runs = 0;
    if (argc < 3 || argc > 4 || !str_to_uint(argv[2], &runs)) {
        fprintf(stderr, "usage: %s SEEDS RUNS [FILE]\n", argv[0]);
        return 2;
    }
    problem why;
    if (run(argv[1], runs, argc == 4 ? argv[3] : NULL, &why)) return 0;
    fprintf(stderr, "%s\n", why.text);
    return 1;
}
