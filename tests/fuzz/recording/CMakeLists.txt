playhost_fuzzer(recording LIBRARIES host_store)
