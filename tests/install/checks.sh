# shellcheck shell=bash
# What the tests of installed copies share. Sourcing this moves into an empty folder outside the
# checkout, which is also the home folder, and removes it at the end.
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME=$scratch LC_ALL=C.UTF-8
unset XDG_CONFIG_HOME XDG_DATA_HOME ERAKIT_GAME ERAKIT_MANIFEST LD_LIBRARY_PATH PKG_CONFIG_PATH

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

passed() {
    echo "ok: $*"
}

expect_equal() {
    [[ $2 == "$3" ]] || fail "$1: expected '$2', got '$3'"
}

# Each pattern $2... must match something below the folder $1.
expect_files() {
    local pattern
    for pattern in "${@:2}"; do
        compgen -G "$1/$pattern" >/dev/null || fail "$1 lacks $pattern"
    done
}

# A modder's first evening with the command "$@": extract, edit, rebuild. It leaves the folder
# `trip`, with the archives game.era and edited.era.
check_round_trip() {
    local hitpoints='//Object[@name="league_veh_tank_01"]/Hitpoints'
    rm -rf trip
    mkdir trip
    cp -r "$checkout/testdata/game/root" trip/source
    "$@" build trip/source -o trip/game.era --quiet
    "$@" extract trip/game.era -o trip/files --quiet
    "$@" build trip/files -o trip/same.era --quiet
    cmp trip/game.era trip/same.era || fail 'a build without an edit is not the source'

    "$@" set trip/files/data/objects.xml "$hitpoints" 98765 --quiet
    "$@" build trip/files -o trip/edited.era --quiet
    "$@" verify trip/edited.era --quiet
    "$@" cat trip/edited.era data/objects.xml.xmb --raw >trip/objects.xmb
    expect_equal 'the edited value' 98765 "$("$@" get trip/objects.xmb "$hitpoints")"
    passed 'extracts, edits and rebuilds an archive'

    # The system's C library converts these, with modules that it loads.
    printf '<A>\x80</A>' >trip/1252.xml
    printf '<A>€</A>' | iconv -f UTF-8 -t UTF-16 >trip/16.xml
    expect_equal 'Windows-1252' € "$("$@" get trip/1252.xml /A --quiet 2>/dev/null)"
    expect_equal 'UTF-16' € "$("$@" get trip/16.xml /A)"
    passed 'reads other encodings'
}

# The files that every Linux installation has, below the prefix $1.
check_installed_files() {
    local libraries
    libraries=$(find "$1" -name libera.so -printf %h)
    expect_files "$libraries" 'lib'{era,xmb}.so.1 pkgconfig/lib{era,xmb}.pc
    expect_files "$1" bin/erakit include/erakit/{era/era,xmb/xmb}.h 'share/man/man1/erakit.1*' \
        share/bash-completion/completions/erakit
    passed 'has the libraries, headers, command, manual page and completion'
}

check_installed_app() {
    expect_files "$1" bin/erakit-gui 'share/applications/*.desktop' 'share/icons/hicolor/scalable/apps/*.svg' \
        'share/man/man1/erakit-gui.1*'
    passed 'has the app and its desktop files'
}

# Builds docs/examples against the copy below the prefix $1, and runs them on what check_round_trip
# has left. Every public header must also compile alone.
check_examples() {
    local prefix=$1 libraries header era_flags xmb_flags
    libraries=$(find "$prefix" -name libera.so -printf %h)
    # A staged copy names the prefix that it is meant for.
    sed -i "s|^prefix=.*|prefix=$prefix|" "$libraries"/pkgconfig/*.pc
    local -x PKG_CONFIG_PATH=$libraries/pkgconfig LD_LIBRARY_PATH=$libraries
    read -ra era_flags < <(pkg-config --cflags --libs libera)
    read -ra xmb_flags < <(pkg-config --cflags --libs libxmb)

    cc -Wall -Wextra -Werror "$checkout/docs/examples/list-archive.c" -o list-archive "${era_flags[@]}"
    ./list-archive trip/edited.era >listed
    expect_equal 'the files that list-archive names' "$(find trip/source -type f | wc -l)" "$(wc -l <listed)"
    grep -qxF "$(printf '%10u  %s' "$(wc -c <trip/objects.xmb)" 'data\objects.xml.xmb')" listed ||
        fail 'list-archive lacks data\objects.xml.xmb or its size'
    python3 "$checkout/docs/examples/list_archive.py" trip/edited.era | cmp - listed

    cc -Wall -Wextra -Werror "$checkout/docs/examples/xmb-to-xml.c" -o xmb-to-xml "${xmb_flags[@]}"
    ./xmb-to-xml trip/objects.xmb | cmp - trip/files/data/objects.xml
    passed 'the examples work, from C and from Python'

    for header in "$prefix"/include/erakit/*/*.h; do
        cc -Wall -Wextra -Werror -fsyntax-only -std=c11 -x c - "${era_flags[@]}" <<<"#include \"$header\""
    done
    c++ -Wall -Wextra -Werror -fsyntax-only -x c++ - "${era_flags[@]}" <<<'#include <era/era.h>
        #include <xmb/xmb.h>'
    passed 'the installed headers stand alone'
}

# Builds the invented game in the folder $1, with the command "${@:2}".
make_game() {
    local archive
    mkdir -p "$1"
    for archive in root root_update; do
        "${@:2}" build "$checkout/testdata/game/$archive" -o "$1/$archive.era" --quiet
    done
}

# With the command "$@", makes a unit, repaints it, and merges it with a mod that changes another.
check_new_unit() (
    rm -rf unit
    make_game unit/game "$@"
    "$@" convert "$checkout/testdata/game/root/art/thorn/thorn_df.ddx" -o unit/paint.png --quiet
    cd unit
    local places=(--game game --manifest ModManifest.txt) texture=art/custom/heavy_tank/league_df.ddx
    # Each edit lists its changes.
    exec 3>&1 >changes
    "$@" mod new Tanks --enable --quiet "${places[@]}"
    "$@" mod clone Tanks squad league_veh_tank_01 heavy_tank --title 'Heavy Tänk' --own-visual \
        --at league_bldg_barracks_01 --quiet "${places[@]}"
    "$@" mod set Tanks object heavy_tank Hitpoints=98765 --quiet "${places[@]}"
    cp "Tanks/ModData/$texture" unpainted.ddx
    "$@" mod replace Tanks $texture paint.png --quiet "${places[@]}"
    ! cmp -s "Tanks/ModData/$texture" unpainted.ddx || fail 'the texture was not repainted'

    "$@" mod new Rangers --enable --quiet "${places[@]}"
    "$@" mod clone Rangers squad league_inf_ranger_01 night_rangers --title 'Night Rangers' --quiet "${places[@]}"
    "$@" mod merge Tanks Rangers -o Merged --swap --quiet "${places[@]}"
    "$@" check "${places[@]}" >log 2>&1 || fail "the merged mods have faults: $(cat log)"
    "$@" show 'Heavy Tänk' --kind object --fields "${places[@]}" >log
    grep -q 'Hitpoints.*98765' log || fail "the new unit lacks its hit points: $(cat log)"
    "$@" show 'Night Rangers' --kind squad "${places[@]}" >log
    "$@" game cat $texture "${places[@]}" | cmp - "Tanks/ModData/$texture"
    passed 'makes a new unit, repaints it and merges it' >&3
)
