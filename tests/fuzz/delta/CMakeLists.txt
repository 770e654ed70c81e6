playhost_fuzzer(delta LIBRARIES host_store)
