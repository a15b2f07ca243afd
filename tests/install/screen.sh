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
