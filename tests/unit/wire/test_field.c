/* A field's numbers, between types and as text. */
#include "unit.h"

#include "wire/field.h"

#include <math.h>
#include <playhost/rng.h>

static void assert_text_comes_back(field_type type, const void *value) {
    buffer text = {0};
    char read[sizeof(double)];
    field_format(&(field){.type = type, .rows = 1, .cols = 1, .data = value}, &text);
    assert_true(field_parse_value(type, text.data, read, NULL));
    assert_memory_equal(read, value, field_type_size(type));
    buffer_free(&text);
}

TEST(every_number_reads_back_exactly) {
    ph_rng rng = {1};
    for (int i = 0; i < 5000; i++) {
        const union {
            uint32_t halves[2];
            float single;
            double real;
        } bits = {{ph_rng_bits(&rng), ph_rng_bits(&rng)}};
        for (field_type type = FIELD_I8; type <= FIELD_U64; type++)
            assert_text_comes_back(type, &bits);
        if (!isnan(bits.single)) assert_text_comes_back(FIELD_F32, &bits);
        if (!isnan(bits.real)) assert_text_comes_back(FIELD_F64, &bits);
    }
    assert_text_comes_back(FIELD_I64, &(int64_t){INT64_MIN});
    assert_text_comes_back(FIELD_F32, &(float){-INFINITY});
    assert_text_comes_back(FIELD_F64, &(double){-0.0});
}

TEST(text_that_does_not_fit_says_what_would) {
    char value[sizeof(double)];
    problem why;
    assert_false(field_parse_value(FIELD_I8, "128", value, &why));
    assert_string_equal(why.text, "128 is not a whole number from -128 to 127");
    assert_false(field_parse_value(FIELD_U64, "-1", value, &why));
    assert_false(field_parse_value(FIELD_BOOL, "2", value, &why));
    assert_false(field_parse_value(FIELD_F32, "1e39", value, &why));
}

TEST(a_conversion_tells_what_it_loses) {
    int64_t result = 0;
    assert_int_equal(field_convert(FIELD_I8, &(int8_t){-128}, FIELD_I64, &result), FIELD_EXACT);
    assert_true(result == -128);
    assert_int_equal(field_convert(FIELD_F64, &(double){-2.5}, FIELD_I64, &result), FIELD_ROUNDED);
    assert_true(result == -3);
    assert_int_equal(field_convert(FIELD_I32, &(int32_t){16777217}, FIELD_F32, &result),
                     FIELD_ROUNDED);
    assert_int_equal(field_convert(FIELD_I8, &(int8_t){-1}, FIELD_U64, &result), FIELD_TOO_BIG);
    assert_int_equal(field_convert(FIELD_U64, &(uint64_t){UINT64_MAX}, FIELD_I64, &result),
                     FIELD_TOO_BIG);
    assert_int_equal(field_convert(FIELD_F32, &(float){NAN}, FIELD_I32, &result), FIELD_TOO_BIG);
    assert_int_equal(field_convert(FIELD_F64, &(double){1e300}, FIELD_F32, &result), FIELD_TOO_BIG);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_number_reads_back_exactly),
        cmocka_unit_test(text_that_does_not_fit_says_what_would),
        cmocka_unit_test(a_conversion_tells_what_it_loses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
