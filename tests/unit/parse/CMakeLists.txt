playhost_unit_test(parse SOURCES test_parse.c)
