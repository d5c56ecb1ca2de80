# shellcheck shell=bash disable=SC2034
# The Debian packages that ./dev needs, and how it gets them.

build_packages=(
  g++ cmake ninja-build ccache
  librecast-dev libutf8proc-dev libstemmer-dev libexpected-dev
  libtinyobjloader-dev libtinygltf-dev libpugixml-dev libstb-dev zlib1g-dev libzstd-dev
  libyaml-cpp-dev nlohmann-json3-dev libcli11-dev libfmt-dev scowl
)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev python3)
lint_packages=(clang-format clang-tidy shellcheck)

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
