playhost_layer(dev host_store host_os host_base)
