# shellcheck shell=bash
# Cross-builds the libraries in dependencies.txt from Debian's source packages.
# The caller sets `here` (this folder) and `cache`. Each finished library leaves a stamp, so an
# interrupted run goes on where it stopped.
: "${here:?}" "${cache:?}"

target=x86_64-w64-mingw32
prefix=$cache/prefix
cross_files=(--cross-file "$cache/prefix.ini" --cross-file "$here/cross.ini")

# apt, with lists of its own: the machine's configuration stays as it is, and root is not needed.
private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt/cache" "$@"
}

# Asks for sources wherever this machine gets Debian's binary packages.
update_source_lists() {
    mkdir -p "$cache/apt/lists/partial" "$cache/apt/cache"
    # shellcheck disable=SC2016 # The fields are apt's.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' 'Origin: Debian' 'Component: main' | sort -u >"$cache/apt/sources.list"
    if [[ ! -s $cache/apt/sources.list ]]; then
        echo "apt knows no Debian archive. The Windows build needs Debian 12, after 'apt-get update'." >&2
        return 1
    fi
    private_apt update
}

# Unpacks source package $1 as ./source, and writes where it came from to ./origin.
# Mirrors do not always hold every file of every version. In order of preference: the newest
# version, the one in the release itself, and upstream's tarball without Debian's patches.
fetch_source() {
    local name=$1 request
    for request in "$name" "$name/bookworm"; do
        if private_apt source --download-only "$request"; then
            dpkg-source --extract ./*.dsc source
            echo "$(dpkg-parsechangelog -l source/debian/changelog -S Version) from Debian" >origin
            return
        fi
        rm -f ./*.dsc
    done
    private_apt source --download-only --tar-only "$name/bookworm"
    mkdir source
    tar -xf ./*.orig.tar.?z --strip-components=1 -C source
    echo "$(basename ./*.orig.tar.?z) from Debian, without its patches" >origin
}

# Each builder takes the subfolders to build, then the options, and finds the code in ./source.
build_with_meson() {
    meson setup build "source/$1" "${cross_files[@]}" --prefix "$prefix" --libdir lib --wrap-mode nodownload \
        --auto-features disabled -Doptimization=2 -Ddebug=false "${@:2}"
    ninja -C build install
}

build_with_cmake() {
    PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig cmake -G Ninja -S "source/$1" -B build -DCMAKE_SYSTEM_NAME=Windows \
        -DCMAKE_SYSTEM_PROCESSOR=AMD64 -DCMAKE_C_COMPILER=$target-gcc-win32 \
        -DCMAKE_CXX_COMPILER=$target-g++-win32 -DCMAKE_RC_COMPILER=$target-windres \
        -DCMAKE_FIND_ROOT_PATH="$prefix;/usr/$target" -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY \
        -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' -DBUILD_SHARED_LIBS=ON "${@:2}"
    ninja -C build install
}

build_with_autotools() {
    # Debian's patches leave some inputs newer than what autoconf made from them.
    find source -exec touch -h -r source/configure {} +
    cd source || return
    PKG_CONFIG=pkg-config PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig ./configure --host $target \
        --prefix "$prefix" --disable-static --disable-dependency-tracking CC=$target-gcc-win32 \
        CXX=$target-g++-win32 CFLAGS=-O2 CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" "${@:2}"
    local folder
    for folder in ${1//,/ }; do
        make -C "$folder" -j "$(nproc)" install
    done
}

# Keeps what the zip must say about library $1: its version, and its licence texts.
keep_licences() {
    local folder=$prefix/licences/$1
    rm -rf "$folder"
    mkdir -p "$folder"
    cp origin "$folder/VERSION"
    find -L source -maxdepth 2 -type f \( -path source/debian/copyright -o -iname 'copying*' -o -iname 'licen[cs]e*' \
        -o -path 'source/LICENSES/*' \) -exec cp -t "$folder" {} \;
}

# Builds one row of the table in the current, empty folder.
build_library() {
    local name=$1 system=${2%:*} folders=.
    [[ $2 != *:* ]] || folders=${2#*:}
    if compgen -G "$here/recipes/$name/*.c" >/dev/null; then
        mkdir source
    else
        fetch_source "$name"
        keep_licences "$name"
    fi
    [[ ! -d $here/recipes/$name ]] || cp "$here/recipes/$name"/* source/
    # libadwaita's own icons are SVG, which the zip must hold as PNG.
    [[ ! -d source/src/icons ]] || cp -rT source/src/icons "$prefix/icons"
    "build_with_$system" "$folders" "${@:3}"
}

prepare_prefix() {
    mkdir -p "$prefix/lib/pkgconfig" "$cache/stamps" "$cache/logs"
    printf "[constants]\nprefix = '%s'\n" "$prefix" >"$cache/prefix.ini.new"
    cmp -s "$cache/prefix.ini.new" "$cache/prefix.ini" || cp "$cache/prefix.ini.new" "$cache/prefix.ini"
    # zlib is the one library that Debian ships ready-made for Windows.
    cp -p "/usr/$target/lib/pkgconfig/zlib.pc" "$prefix/lib/pkgconfig/"
}

# Builds the rows of part $1 (core or app) that the cache lacks.
build_dependencies() {
    local name part system options stamp lists_are_fresh=
    prepare_prefix
    # shellcheck disable=SC2162 # A backslash continues a row.
    while read -u 3 name part system options; do
        [[ $name != '#'* && $part == "$1" ]] || continue
        read -ra options <<<"$options"
        stamp=$({ echo "$system ${options[*]}"; cat "$here/recipes/$name"/* 2>/dev/null || true; } | sha256sum)
        [[ $(cat "$cache/stamps/$name" 2>/dev/null) != "$stamp" ]] || continue

        [[ $lists_are_fresh ]] || update_source_lists
        lists_are_fresh=yes
        echo "Building $name for Windows (log: $cache/logs/$name.log)"
        rm -rf "$cache/work"
        mkdir "$cache/work"
        # A job, because `set -e` does not reach into a command whose status is tested.
        (cd "$cache/work" && build_library "$name" "$system" "${options[@]}") &>"$cache/logs/$name.log" &
        if ! wait $!; then
            tail -n 30 "$cache/logs/$name.log" >&2
            echo "$name did not build. Its files are in $cache/work." >&2
            return 1
        fi
        echo "$stamp" >"$cache/stamps/$name"
        rm -rf "$cache/work"
    done 3<"$here/dependencies.txt"
}
