playhost_layer(shell host_game)
