playhost_layer(tools host_game)
