# shellcheck shell=bash
# Running programs under Wine, apart from the user's own Wine setup.

# Uses the Wine prefix $1 from now on, and makes it if it is new.
start_wine() {
    # Wine takes the encoding of file names from the locale.
    export WINEPREFIX=$1 WINEDEBUG=-all LC_ALL=C.UTF-8
    # No offer to download Mono and Gecko, no entries in the desktop's menu, no crash dialog.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
    mkdir -p "$WINEPREFIX"
    # Otherwise each program waits for a server of its own to start.
    wineserver --persistent </dev/null &>/dev/null || true
    wine wineboot </dev/null &>/dev/null
}

# Ends the programs of this prefix, and no others.
stop_wine() {
    [[ -z ${WINEPREFIX:-} ]] || wineserver --kill || true
}
