playhost_layer(tools host_shell)
