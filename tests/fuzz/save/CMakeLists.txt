playhost_fuzzer(save LIBRARIES host_store)
