# shellcheck shell=bash
# Driving an installed app on an X display. The caller sets `screenshot`, a PNG file to write, and
# `app`, the id of the app's process, whose output goes to the file `app.log`.
: "${screenshot:?}" "${checkout:?}"

# Waits until the command "${@:2}" succeeds. $1 is what has gone wrong if it never does.
wait_for() {
    local give_up=$((SECONDS + 300))
    until import -window root "$screenshot" && "${@:2}"; do
        kill -0 "${app:?}" || fail "the app ended: $(cat app.log)"
        ((SECONDS < give_up)) || fail "$1; see $screenshot"
        sleep 1
    done
}

# Whether much of the screenshot has the colour in which the app writes XML tags.
shows_xml() {
    (($(convert "$screenshot" -fuzz 8% -fill black +opaque '#218787' -fill white +opaque black \
        -format '%[fx:int(mean*w*h)]' info:) > 1000))
}

# Each icon that the app names must match the pattern $2 below the folder $1, in place of ICON.
expect_icons() {
    local icon
    while read -r icon; do
        expect_files "$1" "${2/ICON/$icon}"
    done < <(grep -rhoIE '[a-z0-9-]+-symbolic' "$checkout/gui" | sort -u)
}

# On the invented game, and by pointer, since Wine passes on no shortcut with a letter. The folder $1
# is the one for the game's list of mods.
check_app_makes_unit() {
    xdotool mousemove 490 27 click 1 sleep 5 mousemove 100 122 click 1 sleep 1 type --delay 100 bulwark
    xdotool sleep 2 key Return sleep 3 mousemove 1187 75 click 1 sleep 2 mousemove 1165 125 click 1 sleep 4 \
        type --delay 100 'Heavy Tank'
    xdotool key Return
    wait_for 'the app made no unit' grep -qs heavy_tank "$1/Mods/My Mod/ModData/data/squads.xml"
    wait_for 'the app did not turn the mod on' grep -qsF 'My Mod\ModData' "$1/ModManifest.txt"
    passed 'the app makes a new unit'
}
