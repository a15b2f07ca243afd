cli_sources += files('play.c', 'profiles.c')
