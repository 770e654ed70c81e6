playhost_layer(game host_dev host_media host_store host_runner)
target_compile_definitions(host_game PUBLIC PLAYHOST_VERSION="${PROJECT_VERSION}")
