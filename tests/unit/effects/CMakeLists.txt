playhost_unit_test(effects SOURCES test_effects.c)
