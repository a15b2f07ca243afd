invented_sources = files('invented.c')
