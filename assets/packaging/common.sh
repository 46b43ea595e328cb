# What the scripts `install`, `package` and `dist` share. Packages are made from a copy
# of the source, because `fyne package` rewrites FyneApp.toml and leaves files behind.
# shellcheck shell=bash disable=SC2034

set -euo pipefail
umask 022

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../.." && pwd)
dist=$root/dist
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# detail KEY prints that string from FyneApp.toml.
detail() {
	sed -n "s/^ *$1 *= *\"\(.*\)\"\$/\1/p" "$root/FyneApp.toml" | grep . ||
		{ echo "FyneApp.toml has no $1" >&2 && return 1; }
}

name=$(detail Name)
id=$(detail ID)
version=$(detail Version)
icon=$root/$(detail Icon)
program=$(cd "$root" && go list -m)
arch=$(go env GOARCH)
released=${SOURCE_DATE_EPOCH:-$(git -C "$root" log -1 --format=%ct 2>/dev/null || date +%s)}

# fill TEMPLATE prints a file of this folder with FyneApp.toml's details in it.
fill() {
	sed -e "s|@NAME@|$name|g; s|@ID@|$id|g; s|@VERSION@|$version|g; s|@PROGRAM@|$program|g" \
		-e "s|@SUMMARY@|$(detail Comment)|g" \
		-e "s|@DATE@|$(date -ud "@$released" +%F)|g; s|@TIME@|$(date -uRd "@$released")|g" "$here/$1"
}

# list KEY prints that list of strings from FyneApp.toml as "a;b;".
list() {
	sed -n "s/^ *$1 *= *\[\"\(.*\)\"\]\$/\1;/p" "$root/FyneApp.toml" | sed 's/", *"/;/g'
}

# desktop_entry COMMAND prints the entry for a desktop's menu.
desktop_entry() {
	cat <<-END
		[Desktop Entry]
		Type=Application
		Name=$name
		GenericName=$(detail GenericName)
		Comment=$(detail Comment)
		Exec=$1$(detail ExecParams)
		Icon=$id
		Categories=$(list Categories)
		Keywords=$(list Keywords)
		MimeType=application/x-knightwalk;
		StartupWMClass=$name
	END
}

# licences FOLDER writes our licence there, and those of all that the program
# includes when built for the GOOS and CGO_ENABLED in force.
licences() {
	cp "$root/LICENSE" "$1/LICENSE.txt"
	(cd "$root" && bash "$here/licences") >"$1/THIRD-PARTY.txt"
}

# fyne_package OS runs `fyne package` on a fresh copy of the source, in $work/OS.
# Fyne supports screen readers on Windows and macOS; elsewhere the tag does nothing.
fyne_package() {
	local fyne
	fyne=$(CC='' bash "$root/.ci/tool" fyne)
	mkdir -p "$work/$1" "$dist"
	(cd "$root" && cp -R main.go gui engine assets FyneApp.toml go.mod go.sum "$work/$1")
	echo "Building for $1."
	(cd "$work/$1" && XZ_OPT=-0 "$fyne" package --os "$1" --release --tags accessibility)
}

# archive FILE FOLDER packs a folder of $work as dist/FILE.
archive() {
	rm -f "$dist/$1"
	case $1 in
	*.zip) (cd "$work" && zip -qrX "$dist/$1" "$2") ;;
	*) tar --create --auto-compress --sort=name --owner=0 --group=0 --file "$dist/$1" -C "$work" "$2" ;;
	esac
	echo "Wrote dist/$1"
}

# package_linux leaves the archive's contents in $work/$program.
package_linux() {
	fyne_package linux
	tar -xf "$work/linux/$name.tar.xz" -C "$work"
	chmod -R u=rwX,go=rX "$work/$program"
	licences "$work/$program"
	archive "$program-$version-linux-$arch.tar.xz" "$program"
}

package_windows() {
	fyne_package windows
	mkdir "$work/$name-$version"
	mv "$work/windows/$name.exe" "$work/$name-$version"
	# PowerShell neither waits for a windowed program nor pipes from it. This is the same
	# program marked for the console, and a shell given "knightwalk" tries .com before .exe.
	"$("${CC:-gcc}" -print-prog-name=objcopy)" --subsystem console "$work/$name-$version/"{"$name.exe","$program.com"}
	licences "$work/$name-$version"
	archive "$program-$version-windows-$(go env GOARCH).zip" "$name-$version"
}

package_darwin() {
	fyne_package darwin
	local app=$work/darwin/$name.app file=$program-$version-macos-$arch.zip
	licences "$app/Contents/Resources"
	plutil -replace LSApplicationCategoryType -string public.app-category.education "$app/Contents/Info.plist"
	# Without even this anonymous signature, macOS calls a downloaded app damaged.
	codesign --force --sign - "$app"
	ditto -c -k --keepParent "$app" "$dist/$file"
	echo "Wrote dist/$file"
}
