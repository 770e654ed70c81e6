playhost_layer(wire host_base m)
