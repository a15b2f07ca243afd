# One source file, for which upstream's autoconf is not worth running.
project('libcsv', 'c', version: '3.0.3')
shared_library('csv', 'libcsv.c', install: true)
install_headers('csv.h')
