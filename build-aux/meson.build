# The root enters windows/ itself, before the programs that take its resources.
subdir('manual')
