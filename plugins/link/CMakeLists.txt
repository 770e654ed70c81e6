playhost_bundled_mode(link)
