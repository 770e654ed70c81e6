playhost_layer(base)
