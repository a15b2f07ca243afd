# shellcheck shell=bash
# Lays out the app with all that it needs but the C library, for systems that lack GTK.
: "${here:?}"

system_libraries=/usr/lib/$(cc -print-multiarch)
svg_loader=$system_libraries/gdk-pixbuf-2.0/2.10.0/loaders/libpixbufloader-svg.so

# What is taken from /usr/share.
shared_data=(
    icons/Adwaita/{index.theme,16x16,scalable,scalable-up-to-32} icons/hicolor/index.theme
    gtksourceview-5/styles mime/mime.cache
    fonts/opentype/cantarell/Cantarell-{Regular,Bold,ExtraBold}.otf
    fonts/truetype/dejavu/DejaVuSans{,Mono}{,-Bold}.ttf
)
data_packages=(
    adwaita-icon-theme hicolor-icon-theme libgtksourceview-5-common libgtk-4-common shared-mime-info
    fonts-cantarell fonts-dejavu-core
)

# The Debian package that holds the library $1. dpkg knows some by their place before /usr was merged.
package_of() {
    local file
    file=$(realpath "$1")
    dpkg-query --search "*${file#/usr}" | sed 's/:.*//;q'
}

# Copies each library that the programs $3... need into the folder $1, and its licence into $2.
# Those that the folder has already take the place of the system's.
copy_libraries() {
    local folder=$1 licences=$2 name path package
    while read -r name path; do
        [[ -f $path ]] || die "$name was not found"
        [[ ! -e $folder/$name ]] || continue
        package=$(package_of "$path")
        [[ $package != libc6 ]] || continue
        cp "$path" "$folder/$name"
        copy_package_licence "$package" "$licences"
    done < <(LD_LIBRARY_PATH=$folder ldd "${@:3}" | awk '$2 == "=>" { print $1, $3 }' | sort -u)
}

copy_app_data() {
    local share=$1 licences=$2 package
    (cd /usr/share && cp -rL --parents "${shared_data[@]}" "$share/")
    cp "$here/fonts.conf" "$share/"
    mkdir -p "$share/glib-2.0/schemas"
    cp /usr/share/glib-2.0/schemas/org.gtk.gtk4.*.xml "$share/glib-2.0/schemas/"
    glib-compile-schemas "$share/glib-2.0/schemas"
    for package in "${data_packages[@]}"; do
        copy_package_licence "$package" "$licences"
    done
}

# Adds erakit-gui and app/ to the folder $2. $1 is the prefix into which Meson has installed.
add_app() {
    local installed=$1 folder=$2 app=$2/app icu
    mkdir -p "$app"/{bin,lib,share}
    cp "$here/erakit-gui" "$folder/"
    cp "$here/start-other" "$installed/bin/erakit-gui" "$app/bin/"
    # Unlike RUNPATH, this holds for the libraries' own needs too, and goes before LD_LIBRARY_PATH.
    # shellcheck disable=SC2016 # The loader expands it.
    patchelf --force-rpath --set-rpath '$ORIGIN/../lib' "$app/bin/erakit-gui"

    cp "$installed"/lib/*/lib{era,xmb}.so.? "$svg_loader" "$app/lib/"
    icu=$(patchelf --print-soname "$system_libraries/libicuuc.so")
    cc -O2 -s -shared -fPIC -Wl,-soname,"$icu" -o "$app/lib/$icu" "$here/without-icu.c"
    copy_libraries "$app/lib" "$folder/licences" "$installed/bin/erakit-gui" "$svg_loader"
    copy_package_licence "$(package_of "$svg_loader")" "$folder/licences"
    # A loader without a folder is looked for like any library.
    "$system_libraries/gdk-pixbuf-2.0/gdk-pixbuf-query-loaders" "$svg_loader" |
        sed "/^#/d; s|${svg_loader%/*}/||" >"$app/lib/loaders.cache"

    cp -r "$installed"/share/{applications,icons} "$app/share/"
    copy_app_data "$app/share" "$folder/licences"
}
