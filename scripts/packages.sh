# shellcheck shell=bash disable=SC2034
# The Debian packages that ./dev needs, and how it gets them.

build_packages=(
  g++ cmake ninja-build ccache
  librecast-dev libutf8proc-dev libstemmer-dev libexpected-dev
  libtinyobjloader-dev libtinygltf-dev libpugixml-dev libstb-dev zlib1g-dev libzstd-dev
  libyaml-cpp-dev nlohmann-json3-dev libcli11-dev libedit-dev libfmt-dev libcctz-dev tzdata scowl
  libboost1.81-dev libssl-dev libsqlite3-dev libpq-dev libcurl4-openssl-dev
)
serve_bench_packages=(python3 postgresql nginx php-fpm wrk)
test_packages=(
  libgtest-dev libgmock-dev chromium-headless-shell gettext espeak-ng luajit neovim openssl sqlite3 pkg-config man-db
  curl libclang-rt-22-dev "${serve_bench_packages[@]}"
)
sanitizer_packages=(clang-22 llvm-22 mold)
packaging_packages=(dpkg-dev patchelf)
lint_packages=(clang-format clang-tidy-22 shellcheck flake8 mypy)

as_root() {
  if [[ $(id -u) -eq 0 ]]; then "$@"; else sudo "$@"; fi
}

apt_install() {
  as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install -y -q --no-install-recommends "$@"
}

install_missing() {
  if ! command -v dpkg-query >/dev/null; then
    echo "dev: this system has no dpkg, so these must be installed already: $*" >&2
    return
  fi
  local missing=() package
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] || missing+=("$package")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0

  if [[ $(id -u) -ne 0 ]] && ! command -v sudo >/dev/null; then
    echo "dev: there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
    return 1
  fi
  echo "dev: installing ${missing[*]}" >&2
  # A new machine has no package lists, and an old one's name versions that are gone.
  if apt-get install --simulate "${missing[@]}" >/dev/null 2>&1 && apt_install "${missing[@]}" >&2; then return; fi
  as_root apt-get update -q >&2 || echo "dev: some package lists could not be updated" >&2
  apt_install "${missing[@]}" >&2
}

# Installs what a folder's package-lock.json pins, into its node_modules. Further arguments go to npm.
install_from_npm() {
  [[ $1/node_modules/.package-lock.json -nt $1/package-lock.json ]] && return
  command -v npm >/dev/null || install_missing nodejs npm
  (cd -- "$1" && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error "${@:2}" >&2)
}

# Writes the 12,000 commonest words of six languages into a folder, from the word counts in Debian's onboard-data.
# The package is only unpacked, since installing it would bring in a desktop. A build can do without the lists.
fetch_word_lists() {
  local folder=$1 unpacked model
  [[ ! -d $folder ]] && command -v apt-get >/dev/null || return 0
  unpacked=$(mktemp -d)
  if (cd -- "$unpacked" && apt-get download -qq onboard-data && dpkg-deb -x onboard-data_*.deb .) >/dev/null 2>&1; then
    mkdir -p -- "$unpacked/lists" "$(dirname -- "$folder")"
    for model in de_DE fr_FR es_ES it_IT pt_BR ru_RU; do
      awk '/^.2-grams:/ { exit } NF == 2 && $1 ~ /^[0-9]+$/ && $2 !~ /^</' "$unpacked/usr/share/onboard/models/$model.lm" |
        LC_ALL=C sort -k1,1nr -k2 | awk 'NR <= 12000 { print $2 }' >"$unpacked/lists/${model%_*}.txt"
    done
    mv -- "$unpacked/lists" "$folder"
  else
    echo "dev: onboard-data could not be downloaded, so only English has a list of common words" >&2
  fi
  rm -rf -- "$unpacked"
}
