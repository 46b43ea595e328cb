# The Debian package. It holds the same program as the Linux archive.
# shellcheck shell=bash disable=SC2154

# fill TEMPLATE prints a file of this folder with FyneApp.toml's details in it.
fill() {
	sed -e "s|@NAME@|$name|g; s|@ID@|$id|g; s|@VERSION@|$version|g; s|@PROGRAM@|$program|g" \
		-e "s|@SUMMARY@|$(detail Comment)|g" \
		-e "s|@DATE@|$(date -ud "@$released" +%F)|g; s|@TIME@|$(date -uRd "@$released")|g" "$here/$1"
}

# put FILE writes standard input to that file under the package's /usr/share.
put() {
	mkdir -p "$(dirname "$share/$1")"
	cat >"$share/$1"
}

deb_desktop() {
	local size
	{
		grep . "$work/$program"/usr/local/share/applications/*.desktop
		echo "MimeType=application/x-knightwalk;"
	} | put "applications/$id.desktop"
	fill mime.xml | put "mime/packages/$id.xml"
	fill metainfo.xml | put "metainfo/$id.metainfo.xml"
	for size in 16 24 32 48 64 128 256 512; do
		convert "$icon" -resize "${size}x$size" -strip png32:- | put "icons/hicolor/${size}x$size/apps/$id.png"
	done
	desktop-file-validate "$share/applications/$id.desktop"
}

deb_terminal() {
	"$binary" completion bash | put "bash-completion/completions/$program"
	"$binary" completion zsh | put "zsh/vendor-completions/_$program"
	"$binary" completion fish | put "fish/vendor_completions.d/$program.fish"
	"$binary" man | gzip -9n | put "man/man1/$program.1.gz"
}

# package_deb runs after package_linux.
package_deb() {
	local tree=$work/debian/$program file released
	local share=$tree/usr/share binary=$tree/usr/bin/$program
	released=${SOURCE_DATE_EPOCH:-$(git -C "$root" log -1 --format=%ct 2>/dev/null || date +%s)}

	install -D "$work/$program/usr/local/bin/$program" "$binary"
	deb_desktop
	deb_terminal
	cat "$work/$program"/{LICENSE,THIRD-PARTY}.txt | put "doc/$program/copyright"
	fill changelog | tee "$work/debian/changelog" | gzip -9n | put "doc/$program/changelog.gz"

	fill control >"$work/debian/control"
	mkdir "$tree/DEBIAN"
	(cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
	(cd "$work" && dpkg-shlibdeps --warnings=0 "$binary" && dpkg-gencontrol "-P$tree")
	file=${program}_${version}_$(dpkg --print-architecture).deb
	SOURCE_DATE_EPOCH=$released dpkg-deb --root-owner-group -Zxz --build "$tree" "$dist/$file" >/dev/null
	echo "Wrote dist/$file"
}
