#!/usr/bin/env bash
# package.sh TREE FOLDER: writes a .deb and a tarball of a tree that has been built. See docs/installing.md.
set -euo pipefail
umask 022

root=$(dirname -- "$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")")
tree=$(readlink -f -- "${1:?name a build tree}")
mkdir -p -- "${2:?name a folder for the packages}"
dist=$(readlink -f -- "$2")
version=$("$tree/bin/burgh" --version)
version=${version#burgh }
stage=$(mktemp -d)
trap 'rm -rf -- "$stage"' EXIT

# credit PREFIX PACKAGE...: copies the licences of Debian's packages.
credit() {
  local package
  for package in "${@:2}"; do
    install -D -m 644 "/usr/share/doc/$package/copyright" "$1/share/doc/burgh/licences/$package"
  done
}

# Installs into a prefix, with the licences of all that is compiled in.
install_into() {
  local licences=$1/share/doc/burgh/licences folder name
  cmake --install "$tree" --prefix "$1" --strip >/dev/null
  credit "$1" libexpected-dev libstdc++6 libcli11-dev nlohmann-json3-dev libboost1.81-dev scowl
  if compgen -G "$(sed -n 's/^BURGH_WORD_LISTS:[A-Z]*=\(..*\)/\1/p' "$tree/CMakeCache.txt")/*.txt" >/dev/null; then
    {
      printf '%s\n\n' "bin/burgh holds lists of words from Onboard, under this licence or a later. The libraries do not."
      cat /usr/share/common-licenses/GPL-3
    } >"$licences/onboard-data"
  fi
  (cd -- "$root/studio" && npm ls --omit=dev --all --parseable) | tail -n +2 | while read -r folder; do
    name=${folder##*/node_modules/}
    install -D -m 644 "$folder"/LICENSE* "$licences/studio/${name//\//-}"
  done
}

# Whoever makes the package, from the variables that Debian's own tools read. The address may be "Name <address>".
maintainer() {
  local name=${DEBFULLNAME:-} address=${DEBEMAIL:-${EMAIL:-nobody@burgh.invalid}} named='^(.*[^ ]) +<(.*)>$'
  if [[ $address =~ $named ]]; then name=${name:-${BASH_REMATCH[1]}} address=${BASH_REMATCH[2]}; fi
  name=${name:-${NAME:-The Burgh contributors}}
  if [[ $name == *[[:cntrl:]\<\>]* || ! $address =~ ^[^[:space:]\<\>@]+@[^[:space:]\<\>@]+$ ]]; then
    echo "package.sh: \"$name <$address>\" is not a name and an address; set DEBFULLNAME and DEBEMAIL" >&2
    return 1
  fi
  echo "$name <$address>"
}

make_deb() {
  local top=$stage/debian/burgh architecture depends maintainer
  maintainer=$(maintainer)
  architecture=$(dpkg --print-architecture)
  install_into "$top/usr"
  gzip -9n "$top/usr/share/man/man1/burgh.1"
  mv "$top/usr/share/zsh/"{site-functions,vendor-completions}
  mkdir -p "$top/DEBIAN" "$top/usr/share/lua/5.1"
  ln -s ../../burgh/bindings/lua/burgh "$top/usr/share/lua/5.1/burgh"
  echo "libburgh 0 burgh (>= $version)" >"$top/DEBIAN/shlibs"
  echo "activate-noawait ldconfig" >"$top/DEBIAN/triggers"
  touch "$stage/debian/control"
  depends=$(cd -- "$stage" && dpkg-shlibdeps -O "$top/usr/bin/burgh" "$top/usr/lib/libburgh.so")
  cat >"$top/DEBIAN/control" <<END
Package: burgh
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Section: devel
Priority: optional
Installed-Size: $(du -sk "$top/usr" | cut -f1)
Depends: ${depends#shlibs:Depends=}, tzdata
Suggests: espeak-ng, libstemmer-dev, libutf8proc-dev
Description: townspeople for games
 People who keep hours, walk through a level and answer what a player types.
 This has the library, its headers and its bindings for Godot, C# and Lua, and
 the command that checks, builds and serves a town.
END
  (cd -- "$top" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
  dpkg-deb --root-owner-group -Zzstd -z9 --build "$top" "$dist/burgh_${version}_$architecture.deb" >/dev/null
  echo "$dist/burgh_${version}_$architecture.deb"
}

# The paths of all the libraries that a file loads.
loaded_by() {
  ldd "$1" | awk '$2 == "=>" { print $3 }' | sort -u
}

# bundle PREFIX FOLDER: copies in each library whose path is on stdin, but for those that every Linux has.
bundle() {
  local library
  while read -r library; do
    [[ ${library##*/} =~ ^(libc|libm|libgcc_s|libstdc\+\+)\. ]] && continue
    install -D -m 644 "$library" "$1/$2/${library##*/}"
    # shellcheck disable=SC2016
    patchelf --set-rpath '$ORIGIN' "$1/$2/${library##*/}"
    credit "$1" "$(dpkg-query -S "*/${library##*/}" | head -n 1 | cut -d: -f1)"
  done
}

make_tarball() {
  local name top curl
  name=burgh-$version-linux-$(uname -m)
  top=$stage/$name
  install_into "$top"
  loaded_by "$tree/lib/libburgh.so" | bundle "$top" lib
  # libcurl, and with it TLS, stays the system's, which gets security updates.
  curl=$(loaded_by "$tree/bin/burgh" | grep /libcurl || true)
  loaded_by "$tree/bin/burgh" | grep -vxFf <(echo "$curl" && [[ $curl ]] && loaded_by "$curl") | bundle "$top" lib/burgh
  # shellcheck disable=SC2016
  patchelf --set-rpath '$ORIGIN/../lib/burgh' "$top/bin/burgh"
  tar -C "$stage" --sort=name --owner=0 --group=0 --numeric-owner -czf "$dist/$name.tar.gz" "$name"
  echo "$dist/$name.tar.gz"
}

make_deb
make_tarball
