# shellcheck shell=bash
# Lays out the portable folder. Everything that Windows must find lies beside the programs.
: "${checkout:?}" "${here:?}" "${prefix:?}" "${target:?}"

compiler_libraries=/usr/lib/gcc/$target/12-win32

# Copies the programs and DLLs $2... into the folder $1, with every DLL that they need and
# Windows lacks.
copy_with_dlls() {
    local folder=$1 file name place
    local places=("$prefix/bin" "/usr/$target/lib" "$compiler_libraries")
    for file in "${@:2}"; do
        [[ ! -e $folder/${file##*/} ]] || continue
        "$target-strip" -o "$folder/${file##*/}" "$file"
        for name in $("$target-objdump" -p "$file" | sed -n 's/^\tDLL Name: //p'); do
            for place in "${places[@]}"; do
                [[ ! -e $place/$name ]] || copy_with_dlls "$folder" "$place/$name"
            done
        done
    done
}

# GTK reads SVG through librsvg, which cannot be cross-built from Debian's packages.
# It takes PNG icons as well, and recolours those that are encoded as `.symbolic.png`.
copy_icons() {
    local icons=$1 size own
    mkdir -p "$icons/Adwaita" "$icons/hicolor"
    cp /usr/share/icons/Adwaita/index.theme "$icons/Adwaita/"
    cp /usr/share/icons/hicolor/index.theme "$icons/hicolor/"
    for size in 16x16 32x32 48x48 96x96; do
        (cd /usr/share/icons && find "Adwaita/$size" -name '*.symbolic.png' -exec cp --parents -t "$icons" {} +)
        own=$icons/hicolor/$size/apps
        mkdir -p "$own"
        find "$checkout/gui" "$prefix/icons" -name '*-symbolic.svg' -print0 |
            xargs -0 -I {} gtk4-encode-symbolic-svg --output "$own" {} "$size"
    done
}

copy_app_data() {
    local share=$1/share
    mkdir -p "$share/glib-2.0/schemas"
    glib-compile-schemas --targetdir "$share/glib-2.0/schemas" "$prefix/share/glib-2.0/schemas"
    cp -r "$prefix/share/gtksourceview-5" "$share/"
    copy_icons "$share/icons"
}

copy_licences() {
    local folder=$1/licences package
    cp -r "$prefix/licences" "$folder"
    for package in libz-mingw-w64 mingw-w64-common gcc-mingw-w64-base adwaita-icon-theme hicolor-icon-theme; do
        copy_package_licence "$package" "$folder"
    done
    copy_common_licences "$folder"
}

# Fills the new folder $2 from $1, where Meson has installed the project.
make_bundle() {
    local installed=$1 folder=$2
    mkdir -p "$folder"
    copy_with_dlls "$folder" "$installed"/bin/*.{dll,exe}
    if [[ -e $folder/erakit-gui.exe ]]; then
        # GLib starts other programs through these.
        copy_with_dlls "$folder" "$prefix"/bin/gspawn-win64-helper{,-console}.exe
        copy_app_data "$folder"
    fi
    copy_licences "$folder"
    copy_documents "$folder"
    cp -r "$installed/include/erakit" "$folder/include"
    sed 's/$/\r/' "$here/README.txt" >"$folder/README.txt"
}
