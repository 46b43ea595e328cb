# The Debian package. It holds the same program as the Linux archive.
# shellcheck shell=bash disable=SC2154

# put FILE writes standard input to that file under the package's /usr/share.
put() {
	mkdir -p "$(dirname "$share/$1")"
	cat >"$share/$1"
}

deb_desktop() {
	local size
	desktop_entry "$program" | put "applications/$id.desktop"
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
	local tree=$work/debian/$program file
	local share=$tree/usr/share binary=$tree/usr/bin/$program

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
