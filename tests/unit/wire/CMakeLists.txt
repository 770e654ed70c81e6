foreach(topic delta field input)
  playhost_unit_test(wire_${topic} SOURCES test_${topic}.c LIBRARIES host_wire)
endforeach()
playhost_unit_test(base SOURCES test_base.c LIBRARIES host_base)
