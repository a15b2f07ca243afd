# shellcheck shell=bash
# What the project's scripts share. They run from the top of the checkout.

say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "$*"
    exit 1
}

# Installs those of the Debian packages that are missing.
need_packages() {
    if ! command -v dpkg-query >/dev/null; then
        say "This is not Debian; make sure that you have what these packages hold: $*"
        return
    fi
    local name missing=() root=()
    for name; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null) == installed* ]] ||
            missing+=("$name")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || root=(sudo)
    say "Installing ${missing[*]}"
    "${root[@]}" apt-get -qq update >&2 || say "Some package lists could not be refreshed."
    "${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -y -o DPkg::Lock::Timeout=300 \
        --no-install-recommends install "${missing[@]}" >&2
}

need_build_packages() {
    need_packages build-essential meson ninja-build pkg-config libglib2.0-dev zlib1g-dev \
        libdeflate-dev libexpat1-dev libxml2-dev libtomcrypt-dev libxxhash-dev libarchive-dev \
        libpng-dev libjansson-dev libcsv-dev libstb-dev
}

need_gui_packages() {
    need_packages libgtk-4-dev libadwaita-1-dev libgtksourceview-5-dev libxml2-utils \
        adwaita-icon-theme librsvg2-common fonts-cantarell
}

# configure FOLDER [MESON OPTION...]: sets a build folder up, or again if the options changed.
configure() {
    local folder=$1 again=()
    shift
    [[ -f $folder/build.ninja && $(cat "$folder/options" 2>/dev/null) == "$*" ]] && return
    [[ -f $folder/build.ninja ]] && again=(--reconfigure)
    mkdir -p "$folder"
    meson setup "${again[@]}" "$folder" "$@" >"$folder/setup.log" 2>&1 ||
        die "$(cat "$folder/setup.log")"
    printf '%s\n' "$*" >"$folder/options"
}
