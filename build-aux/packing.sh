# shellcheck shell=bash
# What the Linux and the Windows packages share.
: "${checkout:?}"

dist=$checkout/build/dist
mkdir -p "$dist"
# Every file in a package gets the time of the last commit.
SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git -C "$checkout" log -1 --format=%ct 2>/dev/null || date +%s)}
export SOURCE_DATE_EPOCH
umask 022

# The project's version, from the configured build folder $1.
project_version() {
    meson introspect "$1" --projectinfo | sed 's/.*"version": "\([^"]*\)".*/\1/'
}

copy_documents() {
    cp -r "$checkout"/{docs,LICENSE,README.md,CHANGELOG.md} "$1/"
}

# Adds the licence and version of the installed Debian package $1 to the folder $2.
copy_package_licence() {
    mkdir -p "$2/$1"
    cp "/usr/share/doc/$1/copyright" "$2/$1/"
    # shellcheck disable=SC2016 # The fields are dpkg's.
    dpkg-query --show --showformat '${source:Package} ${source:Version} from Debian\n' "$1" >"$2/$1/VERSION"
}

# Debian's copyright files only point to the longer licences.
copy_common_licences() {
    cp -rL /usr/share/common-licenses "$1/"
}
