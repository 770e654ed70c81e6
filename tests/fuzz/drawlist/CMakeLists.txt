playhost_fuzzer(drawlist LIBRARIES host_wire)
