playhost_fuzzer(records LIBRARIES host_store)
