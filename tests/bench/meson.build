# It measures memory with wait4, which Windows lacks.
if not windows
  executable(
    'erakit-bench',
    files(
      'check.c',
      'clone.c',
      'generate.c',
      'jobs.c',
      'large.c',
      'main.c',
      'measure.c', 'models.c',
      'merge.c',
      'records.c',
      'scaling.c',
      'stages.c',
      'textures.c',
    ),
    c_args: [
      '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
      '-DERAKIT_PATH="@0@"'.format(erakit.full_path()),
    ],
    dependencies: era_private_dep,
  )
endif
