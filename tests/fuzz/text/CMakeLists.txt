playhost_fuzzer(text LIBRARIES host_store)
