playhost_fuzzer(settings LIBRARIES host_store)
