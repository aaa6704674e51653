# Generated from fixtures/toolchain/pins.ts. To refresh it: pnpm vitest run toolchain --update
FROM debian:12-slim

RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends bc bzip2 ca-certificates curl iperf3 patch php-cli php-xml procps stress-ng tcl unzip xz-utils \
 && rm -rf /var/lib/apt/lists/*

RUN <<'INSTALL'
root=/opt/sandbox-bench
set -eu
umask 022

has() { command -v "$1" >/dev/null 2>&1; }
libc=$(getconf GNU_LIBC_VERSION 2>/dev/null) || libc='no glibc'
minor=$(echo "$libc" | cut -s -d . -f 2)
if [ "$(uname -sm)" != 'Linux x86_64' ] || [ "0$minor" -lt 28 ]; then
  echo "it needs Linux x86_64 with glibc" 2.28 "or later, and this is $(uname -sm) with $libc" >&2
  exit 95
fi
{ has curl || has wget || has python3; } && { has bzip2 || has python3; } || exit 96

mkdir -p "$root"
work=$(mktemp -d "$root/.work.XXXXXX")
trap 'rm -rf "$work"' EXIT
cd "$work"
channel=https://conda.anaconda.org/conda-forge
url="$channel"/linux-64/micromamba-2.9.0-0.tar.bz2
if has curl; then curl -fsSL --retry 3 --connect-timeout 30 -o micromamba.tar.bz2 "$url"
elif has wget; then wget -q -T 30 -O micromamba.tar.bz2 "$url"
else python3 -c 'import sys, urllib.request as r; r.urlretrieve(*sys.argv[1:])' "$url" micromamba.tar.bz2; fi ||
  { echo "could not download $url" >&2; exit 1; }
[ "$(sha256sum < micromamba.tar.bz2 | cut -d ' ' -f 1)" = 8761c382127e6363bd9e0a2451aa3ef90d071a79133f736e2f759a3bf13040dd ] ||
  { echo "$url does not have the pinned checksum" >&2; exit 1; }
if has bzip2; then bzip2 -dc micromamba.tar.bz2 | tar -xof - bin/micromamba
else python3 -c 'import tarfile; tarfile.open("micromamba.tar.bz2").extract("bin/micromamba")'; fi

echo Installing node 22.22.3
prefix="$root"/node
rm -rf "$prefix"
{ echo @EXPLICIT; while read -r file; do echo "$channel/$file"; done; } > files.txt <<'FILES'
linux-64/libzlib-1.3.2-h25fd6f3_3.conda#eb8a0db0aa570124f7d2a93d7c7f596e3390df5e047818d873baad32985fc736
linux-64/libgomp-16.2.0-he0feb66_7.conda#92a0bb350c7be6a4eedcb4e111c60aefd176018e6b1c009a6e025dbe9bbcd758
linux-64/_openmp_mutex-4.5-20_gnu.conda#1dd3fffd892081df9726d7eb7e0dea6198962ba775bd88842135a4ddb4deb3c9
linux-64/libgcc-16.2.0-ha9f2e26_7.conda#e031634c3a928f9594eba868bc46ef5230d6571a364a0c63215b06c4563bfcea
linux-64/libuv-1.52.1-h280c20c_1.conda#67761d0206f84140047a367eaf9befe03a7e157a29ee25aee0047b40801cc6b6
linux-64/libstdcxx-16.2.0-h934c35e_7.conda#fa7018298629fc429971fffd6ecba3d27a7b02e4e890d6a93ea01ffebe8cb745
linux-64/icu-78.3-py310h44b86e0_2.conda#9f07834f0c546ab14d885ce0366285f61f44e326c0edd1fc63b8294e113ae432
noarch/ca-certificates-2026.10.18-hbd8a1cb_0.conda#d65aa0c8990f34e1e86e6b505c8a149fea6cfbfcccef087a77c0bcb0b4fbe159
linux-64/openssl-3.6.5-h781a0a9_0.conda#9c1533f1cf784f0e250919c0c9762d0b0e6bc727a79290ffb7cea1ceca1d038c
linux-64/nodejs-22.22.3-h273caaf_0.conda#9516dbc3101c01d319286f4d8c51623b9ff7484614aafa66edcb35eccfef0b85
FILES
HOME="$work" bin/micromamba create --yes --no-rc -r "$work/root" -p "$prefix" -f files.txt
found=$(PATH="$prefix/bin:$PATH"; npm --version >/dev/null && node -p process.versions.node) || found='no version'
[ "$found" = 22.22.3 ] || { echo node "in $prefix reports $found, but the pin is" 22.22.3 >&2; exit 1; }
echo a2cb8b295d00 > "$prefix/stamp"

echo Installing python 3.13.14
prefix="$root"/python
rm -rf "$prefix"
{ echo @EXPLICIT; while read -r file; do echo "$channel/$file"; done; } > files.txt <<'FILES'
linux-64/libzlib-1.3.2-h25fd6f3_3.conda#eb8a0db0aa570124f7d2a93d7c7f596e3390df5e047818d873baad32985fc736
linux-64/libgomp-16.2.0-he0feb66_7.conda#92a0bb350c7be6a4eedcb4e111c60aefd176018e6b1c009a6e025dbe9bbcd758
linux-64/zstd-1.5.7-hb78ec9c_7.conda#47d682b9f6d6ec9eb1a6e6c3e75ea6273e899e78fb7fc59f81d39745009fbc60
linux-64/_openmp_mutex-4.5-20_gnu.conda#1dd3fffd892081df9726d7eb7e0dea6198962ba775bd88842135a4ddb4deb3c9
linux-64/ld_impl_linux-64-2.46.1-default_hbd61a6d_103.conda#901649b1edbe841fd4ee7e2d491a05184ed540eb01cdae506872f344babc1d28
linux-64/libgcc-16.2.0-ha9f2e26_7.conda#e031634c3a928f9594eba868bc46ef5230d6571a364a0c63215b06c4563bfcea
linux-64/libffi-3.5.2-h3435931_0.conda#31f19b6a88ce40ebc0d5a992c131f57d919f73c0b92cd1617a5bec83f6e961e6
linux-64/tk-8.6.13-noxft_h1df4ec4_4.conda#a1a241d172c1ccab067ba245206dd048bc3c2d1b84504b53c9468e99adfc16a1
linux-64/ncurses-6.6-hdb14827_1.conda#5d46557214ed184381dafe835b7c94a474a1c3b307a08a250b1ea4779b44ffb3
linux-64/libuuid-2.42.4-hcfc3c73_0.conda#f34b8d1de9a2bf62476d8608057d9b8a918d97444236dc53a47128f2fae79041
linux-64/libsqlite-3.54.1-h0737f62_100.conda#107ba2f9134b45a6fdaf8d2485f432e3a643fdfaf711a325d0c9139b580b3523
linux-64/libmpdec-4.0.0-hb03c661_2.conda#46820b4a835e175940ae20bec00fdddaff804cda27a1408ab1b95e77a2196437
linux-64/liblzma-5.8.3-hb03c661_1.conda#9787df8c22a59c9a70d3e5a10db9ad663485e75e9ccc3f09bd092cb7b95e0dab
linux-64/libexpat-2.8.5-hd2095e1_0.conda#6de73033a7c5f712c9c5a54124e4581e025691029835e5bceaf10a333a7e7bc0
linux-64/bzip2-1.0.8-hda65f42_10.conda#1a0d382c515ebf55f8ee1f38c8b81bc95af5c2acc42ad53b66bc5df932032f96
linux-64/readline-8.3-hd6e31c0_1.conda#01b3fe073a66e321970d09e04b388708f8cbdca5cdfbfcb7c9eeb470ad10383d
noarch/python_abi-3.13-9_cp313.conda#9dc0cb6a20ebc7e9bcd8c6868f2bec083c114b0ba20b7118405c036533d5c522
noarch/tzdata-2026c-h151e31d_0.conda#b928c30ddcb0e3f544c6eade8352737e6e610e263276b90232db6a578ef899d8
noarch/ca-certificates-2026.10.18-hbd8a1cb_0.conda#d65aa0c8990f34e1e86e6b505c8a149fea6cfbfcccef087a77c0bcb0b4fbe159
linux-64/openssl-3.6.5-h781a0a9_0.conda#9c1533f1cf784f0e250919c0c9762d0b0e6bc727a79290ffb7cea1ceca1d038c
linux-64/python-3.13.14-h6add32d_100_cp313.conda#f2146aff59ce4b571a8f1d1acf94f9bed6cc18ab5632d7dcc940fb48ecdeef99
noarch/pip-26.2.1-pyh145f28c_0.conda#0f7021cfb3ff454c91a5e28e1f5060906a52c6d1cde3f879a7d03ac33c28b1c3
FILES
HOME="$work" bin/micromamba create --yes --no-rc -r "$work/root" -p "$prefix" -f files.txt
found=$(PATH="$prefix/bin:$PATH"; python3 -c 'import pip, platform; print(platform.python_version())') || found='no version'
[ "$found" = 3.13.14 ] || { echo python "in $prefix reports $found, but the pin is" 3.13.14 >&2; exit 1; }
echo 646b0bfa3dc7 > "$prefix/stamp"

echo Installing postgresql 17.0
prefix="$root"/postgresql
rm -rf "$prefix"
{ echo @EXPLICIT; while read -r file; do echo "$channel/$file"; done; } > files.txt <<'FILES'
linux-64/libzlib-1.3.2-h25fd6f3_3.conda#eb8a0db0aa570124f7d2a93d7c7f596e3390df5e047818d873baad32985fc736
linux-64/libgomp-16.2.0-he0feb66_7.conda#92a0bb350c7be6a4eedcb4e111c60aefd176018e6b1c009a6e025dbe9bbcd758
linux-64/zstd-1.5.7-hb78ec9c_7.conda#47d682b9f6d6ec9eb1a6e6c3e75ea6273e899e78fb7fc59f81d39745009fbc60
linux-64/_openmp_mutex-4.5-20_gnu.conda#1dd3fffd892081df9726d7eb7e0dea6198962ba775bd88842135a4ddb4deb3c9
linux-64/libgcc-16.2.0-ha9f2e26_7.conda#e031634c3a928f9594eba868bc46ef5230d6571a364a0c63215b06c4563bfcea
linux-64/ncurses-6.6-hdb14827_1.conda#5d46557214ed184381dafe835b7c94a474a1c3b307a08a250b1ea4779b44ffb3
linux-64/libxcrypt-4.4.38-h280c20c_0.conda#f7e9292dd219a6435bbb1223da9586c3e70d66d169c5a92f08db3f2127df04e9
linux-64/keyutils-1.6.3-h7cc23a3_1.conda#dd053c96dcb0dcfd59422aefea9d2fe937a190167f34fba7893ec1e10a7e8963
linux-64/liblzma-5.8.3-hb03c661_1.conda#9787df8c22a59c9a70d3e5a10db9ad663485e75e9ccc3f09bd092cb7b95e0dab
linux-64/libiconv-1.18-h0cb94f2_3.conda#f943117edb9cd4d9c61cc972eee5a34291dc55ea7a6e9e38da104995841cbcb6
linux-64/libntlm-1.8-hb9d3cd8_0.conda#3b3f19ced060013c2dd99d9d46403be6d319d4601814c772a3472fe2955612b0
linux-64/tzcode-2026e-hebe6cf0_0.conda#7167bd77f9aa78d58c8cd13de97511c8131b51c6c81e184dc38f3f7a6d51eac4
linux-64/libstdcxx-16.2.0-h934c35e_7.conda#fa7018298629fc429971fffd6ecba3d27a7b02e4e890d6a93ea01ffebe8cb745
linux-64/libgcc-ng-16.2.0-h69a702a_7.conda#03b54d7008de080a17cc2174b0e4acd6d06e1c981b2eb19846f46d8f59966034
linux-64/libedit-3.1.20260512-pl5321h373387f_0.conda#45301f14f4eb66da57cfaf2d265f3eeee73f8b07e99614ee3afc5b26eea91126
linux-64/readline-8.3-hd6e31c0_1.conda#01b3fe073a66e321970d09e04b388708f8cbdca5cdfbfcb7c9eeb470ad10383d
linux-64/libstdcxx-ng-16.2.0-hdf11a46_7.conda#337f481db36cc357884f05f404ccd1b3a7e0fc1ee48ec5c884e4281d213bc863
linux-64/lz4-c-1.9.4-hcb278e6_0.conda#1b4c105a887f9b2041219d57036f72c4739ab9e9fe5a1486f094e58c76b31f5f
linux-64/icu-75.1-he02047a_0.conda#71e750d509f5fa3421087ba88ef9a7b9be11c53174af3aa4d06aff4c18b38e8e
linux-64/libxml2-2.13.9-h04c0eec_0.conda#5d12e993894cb8e9f209e2e6bef9c90fa2b7a339a1f2ab133014b71db81f5d88
linux-64/libxslt-1.1.43-h7a3aeb2_0.conda#35ddfc0335a18677dd70995fa99b8f594da3beb05c11289c87b6de5b930b47a3
noarch/tzdata-2026c-h151e31d_0.conda#b928c30ddcb0e3f544c6eade8352737e6e610e263276b90232db6a578ef899d8
noarch/ca-certificates-2026.10.18-hbd8a1cb_0.conda#d65aa0c8990f34e1e86e6b505c8a149fea6cfbfcccef087a77c0bcb0b4fbe159
linux-64/openssl-3.6.5-h781a0a9_0.conda#9c1533f1cf784f0e250919c0c9762d0b0e6bc727a79290ffb7cea1ceca1d038c
linux-64/krb5-1.21.3-h659f571_0.conda#99df692f7a8a5c27cd14b5fb1374ee55e756631b9c3d659ed3ee60830249b238
linux-64/cyrus-sasl-2.1.28-hd9c7081_0.conda#ee09ad7610c12c7008262d713416d0b58bf365bc38584dce48950025850bdf3f
linux-64/openldap-2.6.10-he970967_0.conda#cb0b07db15e303e6f0a19646807715d28f1264c6350309a559702f4f34f37892
linux-64/libpq-17.0-h04577a9_4.conda#2f7e72e32f495cfb0492b8091d97dbe1c0700428fe167f3a781bb46e88dee4e5
linux-64/postgresql-17.0-h1122569_4.conda#83565b4966d86d39b8628f9137d0918fac8ae2f3241a48da145be444426ed057
FILES
HOME="$work" bin/micromamba create --yes --no-rc -r "$work/root" -p "$prefix" -f files.txt
found=$(PATH="$prefix/bin:$PATH"; pgbench --version >/dev/null && postgres --version | cut -d ' ' -f 3) || found='no version'
[ "$found" = 17.0 ] || { echo postgresql "in $prefix reports $found, but the pin is" 17.0 >&2; exit 1; }
echo cfbe426a6900 > "$prefix/stamp"

echo Installing git 2.55.0
prefix="$root"/git
rm -rf "$prefix"
{ echo @EXPLICIT; while read -r file; do echo "$channel/$file"; done; } > files.txt <<'FILES'
linux-64/libzlib-1.3.2-h25fd6f3_3.conda#eb8a0db0aa570124f7d2a93d7c7f596e3390df5e047818d873baad32985fc736
linux-64/libgomp-16.2.0-he0feb66_7.conda#92a0bb350c7be6a4eedcb4e111c60aefd176018e6b1c009a6e025dbe9bbcd758
linux-64/zstd-1.5.7-hb78ec9c_7.conda#47d682b9f6d6ec9eb1a6e6c3e75ea6273e899e78fb7fc59f81d39745009fbc60
linux-64/_openmp_mutex-4.5-20_gnu.conda#1dd3fffd892081df9726d7eb7e0dea6198962ba775bd88842135a4ddb4deb3c9
linux-64/libgcc-16.2.0-ha9f2e26_7.conda#e031634c3a928f9594eba868bc46ef5230d6571a364a0c63215b06c4563bfcea
linux-64/ncurses-6.6-hdb14827_1.conda#5d46557214ed184381dafe835b7c94a474a1c3b307a08a250b1ea4779b44ffb3
linux-64/libev-4.33-h280c20c_3.conda#e4418f68d01a6307c4431b585c71b584f40189877364e542ee87deb777f5e85b
linux-64/c-ares-1.34.8-hebe6cf0_2.conda#9c37cc233238adf366ea75b0e845662a5be07ceadf62e458183516369340274b
linux-64/keyutils-1.6.3-h7cc23a3_1.conda#dd053c96dcb0dcfd59422aefea9d2fe937a190167f34fba7893ec1e10a7e8963
linux-64/libstdcxx-16.2.0-h934c35e_7.conda#fa7018298629fc429971fffd6ecba3d27a7b02e4e890d6a93ea01ffebe8cb745
linux-64/bzip2-1.0.8-hda65f42_10.conda#1a0d382c515ebf55f8ee1f38c8b81bc95af5c2acc42ad53b66bc5df932032f96
linux-64/libxcrypt-4.4.38-h280c20c_0.conda#f7e9292dd219a6435bbb1223da9586c3e70d66d169c5a92f08db3f2127df04e9
linux-64/libiconv-1.18-h0cb94f2_3.conda#f943117edb9cd4d9c61cc972eee5a34291dc55ea7a6e9e38da104995841cbcb6
linux-64/libexpat-2.8.5-hd2095e1_0.conda#6de73033a7c5f712c9c5a54124e4581e025691029835e5bceaf10a333a7e7bc0
linux-64/libedit-3.1.20260512-pl5321h373387f_0.conda#45301f14f4eb66da57cfaf2d265f3eeee73f8b07e99614ee3afc5b26eea91126
linux-64/icu-78.3-py310h44b86e0_2.conda#9f07834f0c546ab14d885ce0366285f61f44e326c0edd1fc63b8294e113ae432
linux-64/pcre2-10.47-h8b3dc9c_1.conda#9ebb10a4eb3be51ae67d85c679f5a7a50cb040ed25c783e6331a225ea09991d4
linux-64/perl-5.44.0-1_h7cc23a3_perl5.conda#43afad1c27c24ccc40d98461ab7e1648ccac876421a8783167861ae19c4edc83
linux-64/libpsl-0.23.1-hd9e3e90_1.conda#09e8effdc89bc5d021349318d32b85594f5b8d8e3ab8f90a85b81f8fe695a566
noarch/ca-certificates-2026.10.18-hbd8a1cb_0.conda#d65aa0c8990f34e1e86e6b505c8a149fea6cfbfcccef087a77c0bcb0b4fbe159
linux-64/openssl-3.6.5-h781a0a9_0.conda#9c1533f1cf784f0e250919c0c9762d0b0e6bc727a79290ffb7cea1ceca1d038c
linux-64/libssh2-1.11.1-h6154650_1.conda#7e463000fa1cba3f3a6597b776f6ab301d425a96e3bc20d0d9d76a3b9f237aa3
linux-64/libnghttp2-1.68.1-h74cf4be_1.conda#11a2f54a6f391e25738bce0023e6ef499600147bbcf21c1fa69d2e251b03cc6a
linux-64/krb5-1.22.2-hbc21106_2.conda#2a5c38c85e63df84c4e69ee71439841ce570d259ae3060627bb9a49a938d66f4
linux-64/libcurl-8.23.0-ha042cf0_0.conda#d2db14d80efb4f2e76e76561c633f1767f7543987f2bcb54a067a9d264d432ab
linux-64/git-2.55.0-pl5321h3795e67_3.conda#dc160f995b3d49627bf5c865f9c0db79d803c73a605a2c05c3f950d5f884936e
FILES
HOME="$work" bin/micromamba create --yes --no-rc -r "$work/root" -p "$prefix" -f files.txt
found=$(PATH="$prefix/bin:$PATH"; git --version | cut -d ' ' -f 3) || found='no version'
[ "$found" = 2.55.0 ] || { echo git "in $prefix reports $found, but the pin is" 2.55.0 >&2; exit 1; }
echo f232a773ce44 > "$prefix/stamp"

echo Installing fio 3.41
prefix="$root"/fio
rm -rf "$prefix"
{ echo @EXPLICIT; while read -r file; do echo "$channel/$file"; done; } > files.txt <<'FILES'
linux-64/libgomp-16.2.0-he0feb66_7.conda#92a0bb350c7be6a4eedcb4e111c60aefd176018e6b1c009a6e025dbe9bbcd758
linux-64/libzlib-1.3.2-h25fd6f3_3.conda#eb8a0db0aa570124f7d2a93d7c7f596e3390df5e047818d873baad32985fc736
linux-64/_openmp_mutex-4.5-20_gnu.conda#1dd3fffd892081df9726d7eb7e0dea6198962ba775bd88842135a4ddb4deb3c9
linux-64/zstd-1.5.7-hb78ec9c_7.conda#47d682b9f6d6ec9eb1a6e6c3e75ea6273e899e78fb7fc59f81d39745009fbc60
linux-64/libgcc-16.2.0-ha9f2e26_7.conda#e031634c3a928f9594eba868bc46ef5230d6571a364a0c63215b06c4563bfcea
linux-64/ncurses-6.6-hdb14827_1.conda#5d46557214ed184381dafe835b7c94a474a1c3b307a08a250b1ea4779b44ffb3
linux-64/libev-4.33-h280c20c_3.conda#e4418f68d01a6307c4431b585c71b584f40189877364e542ee87deb777f5e85b
linux-64/c-ares-1.34.8-hebe6cf0_2.conda#9c37cc233238adf366ea75b0e845662a5be07ceadf62e458183516369340274b
linux-64/libffi-3.7.0-h81df57d_1.conda#c8c7583ef063bc3c430f1d48298e5ad24f796a35c22ed5b14183325825a61106
linux-64/libtasn1-4.21.0-hb03c661_1.conda#566a9d39a9a89ee0ef7cb8ab36de0ab9f01b74039347cab727179da32fb44168
linux-64/keyutils-1.6.3-h7cc23a3_1.conda#dd053c96dcb0dcfd59422aefea9d2fe937a190167f34fba7893ec1e10a7e8963
linux-64/libnuma-2.0.18-hb03c661_4.conda#db0a0fc67104196afe6732ff055b30829f984f4cf1e8efff4ea5b2bbb1640da2
linux-64/libstdcxx-16.2.0-h934c35e_7.conda#fa7018298629fc429971fffd6ecba3d27a7b02e4e890d6a93ea01ffebe8cb745
linux-64/libgcc-ng-16.2.0-h69a702a_7.conda#03b54d7008de080a17cc2174b0e4acd6d06e1c981b2eb19846f46d8f59966034
linux-64/libnfs-6.0.2-h280c20c_1.conda#0021efa60859877338bd0eb45b2b37a8db5ecb58801ed9e9b2b9b43c5fb8cb19
linux-64/libedit-3.1.20260512-pl5321h373387f_0.conda#45301f14f4eb66da57cfaf2d265f3eeee73f8b07e99614ee3afc5b26eea91126
linux-64/p11-kit-0.26.5-h8d769aa_2.conda#16bcb050de08f5423b0e898dea9eb08a66ff93c1b347233137ffc17b2ec7e66c
linux-64/icu-78.3-py310h44b86e0_2.conda#9f07834f0c546ab14d885ce0366285f61f44e326c0edd1fc63b8294e113ae432
linux-64/gmp-6.3.0-hfd2156b_3.conda#f36c336efc874f346a53a9011f67e997f9faac505562cc18c13b6d399cfe61c7
linux-64/libunistring-0.9.10-h7f98852_0.tar.bz2#e88c45505921db29c08df3439ddb7f771bbff35f95e7d3103bf365d5d6ce2a6d
linux-64/libaio-0.3.113-h166bdaf_0.tar.bz2#0d667dff725e8187bef78a8cffc7e0427c2a8125a90bafe196fa444e5c68bde9
linux-64/libpsl-0.23.1-hd9e3e90_1.conda#09e8effdc89bc5d021349318d32b85594f5b8d8e3ab8f90a85b81f8fe695a566
linux-64/nettle-3.10.1-h5ef0d04_1.conda#9f08df8a8d6660c4c5d8c810da2da2a5b099cd00ca30e1174be6d8df27a82120
linux-64/libidn2-2.3.8-hfac485b_1.conda#cc38c900b9a20fe75e61cbb594e749c57a06d96510722f5ddfa309682062b065
linux-64/gnutls-3.8.13-h18acefa_0.conda#dbdbb714064914281c755650bc54e1855412e7e2f4c99ad171b5123ed704b2b1
noarch/ca-certificates-2026.10.18-hbd8a1cb_0.conda#d65aa0c8990f34e1e86e6b505c8a149fea6cfbfcccef087a77c0bcb0b4fbe159
linux-64/openssl-3.6.5-h781a0a9_0.conda#9c1533f1cf784f0e250919c0c9762d0b0e6bc727a79290ffb7cea1ceca1d038c
linux-64/libssh2-1.11.1-h6154650_1.conda#7e463000fa1cba3f3a6597b776f6ab301d425a96e3bc20d0d9d76a3b9f237aa3
linux-64/libnghttp2-1.68.1-h74cf4be_1.conda#11a2f54a6f391e25738bce0023e6ef499600147bbcf21c1fa69d2e251b03cc6a
linux-64/krb5-1.22.2-hbc21106_2.conda#2a5c38c85e63df84c4e69ee71439841ce570d259ae3060627bb9a49a938d66f4
linux-64/libcurl-8.23.0-ha042cf0_0.conda#d2db14d80efb4f2e76e76561c633f1767f7543987f2bcb54a067a9d264d432ab
linux-64/fio-3.41-hdd9d623_0.conda#45708908db1af64ef5b71680a0a93862857f21e4e9162c173e6c8a54b627b367
FILES
HOME="$work" bin/micromamba create --yes --no-rc -r "$work/root" -p "$prefix" -f files.txt
found=$(PATH="$prefix/bin:$PATH"; fio --version | cut -d - -f 2) || found='no version'
[ "$found" = 3.41 ] || { echo fio "in $prefix reports $found, but the pin is" 3.41 >&2; exit 1; }
echo f19a68446e01 > "$prefix/stamp"

echo Installing make 4.4.1
prefix="$root"/make
rm -rf "$prefix"
{ echo @EXPLICIT; while read -r file; do echo "$channel/$file"; done; } > files.txt <<'FILES'
linux-64/libgomp-16.2.0-he0feb66_7.conda#92a0bb350c7be6a4eedcb4e111c60aefd176018e6b1c009a6e025dbe9bbcd758
linux-64/_openmp_mutex-4.5-20_gnu.conda#1dd3fffd892081df9726d7eb7e0dea6198962ba775bd88842135a4ddb4deb3c9
linux-64/libgcc-16.2.0-ha9f2e26_7.conda#e031634c3a928f9594eba868bc46ef5230d6571a364a0c63215b06c4563bfcea
linux-64/make-4.4.1-h1114479_4.conda#d6a81e5c142d7be6a992f618097351e7996f81a6295045df3f9b4f498e1066a8
FILES
HOME="$work" bin/micromamba create --yes --no-rc -r "$work/root" -p "$prefix" -f files.txt
found=$(PATH="$prefix/bin:$PATH"; make --version | sed -n '1s/.* //p') || found='no version'
[ "$found" = 4.4.1 ] || { echo make "in $prefix reports $found, but the pin is" 4.4.1 >&2; exit 1; }
echo 55354f41f8d9 > "$prefix/stamp"

echo Installing cc 13.4.0
prefix="$root"/cc
rm -rf "$prefix"
{ echo @EXPLICIT; while read -r file; do echo "$channel/$file"; done; } > files.txt <<'FILES'
noarch/libgcc-devel_linux-64-13.4.0-hd1d28cc_118.conda#2f4150691400ec130ffebca96f375224ed47e062f3ab4adecec4acd79463357b
noarch/libstdcxx-devel_linux-64-13.4.0-h6963c3b_118.conda#29477fff696ba73c22dbb958835d0c9d6d78bac8df8fabe29b9508c4ada3e6b3
noarch/kernel-headers_linux-64-4.18.0-he073ed8_9.conda#41557eeadf641de6aeae49486cef30d02a6912d8da98585d687894afd65b356a
noarch/tzdata-2026c-h151e31d_0.conda#b928c30ddcb0e3f544c6eade8352737e6e610e263276b90232db6a578ef899d8
noarch/sysroot_linux-64-2.28-h4ee821c_9.conda#c47299fe37aebb0fcf674b3be588e67e4afb86225be4b0d452c7eb75c086b851
linux-64/libzlib-1.3.2-h25fd6f3_3.conda#eb8a0db0aa570124f7d2a93d7c7f596e3390df5e047818d873baad32985fc736
linux-64/libgomp-16.2.0-he0feb66_7.conda#92a0bb350c7be6a4eedcb4e111c60aefd176018e6b1c009a6e025dbe9bbcd758
linux-64/zstd-1.5.7-hb78ec9c_7.conda#47d682b9f6d6ec9eb1a6e6c3e75ea6273e899e78fb7fc59f81d39745009fbc60
linux-64/zlib-1.3.2-h25fd6f3_3.conda#16080a1c7724f7d25727cdc23c7658e0cec2db52448c1dc0c33467ee2c6e1c62
linux-64/_openmp_mutex-4.5-20_gnu.conda#1dd3fffd892081df9726d7eb7e0dea6198962ba775bd88842135a4ddb4deb3c9
linux-64/ld_impl_linux-64-2.46.1-default_hbd61a6d_103.conda#901649b1edbe841fd4ee7e2d491a05184ed540eb01cdae506872f344babc1d28
linux-64/libgcc-16.2.0-ha9f2e26_7.conda#e031634c3a928f9594eba868bc46ef5230d6571a364a0c63215b06c4563bfcea
linux-64/binutils_impl_linux-64-2.46.1-default_hfdba357_103.conda#98f9ddc6dc5d56a824b7eaea5bab6ad4bb47642288fc70d6b1b4024ac39d5595
linux-64/m4-1.4.21-hb03c661_0.conda#5602528aaeb58b02259d68bdc8eca934a18e449df8bf8f904c039c9749e3514c
linux-64/libstdcxx-16.2.0-h934c35e_7.conda#fa7018298629fc429971fffd6ecba3d27a7b02e4e890d6a93ea01ffebe8cb745
linux-64/libgcc-ng-16.2.0-h69a702a_7.conda#03b54d7008de080a17cc2174b0e4acd6d06e1c981b2eb19846f46d8f59966034
linux-64/pkg-config-0.29.2-h1114479_1013.conda#8f27ee1b6166c5be505dba4b0dd0f3b3b81ddec811f6118cc337b90cbd3937a4
linux-64/libxcrypt-4.4.38-h280c20c_0.conda#f7e9292dd219a6435bbb1223da9586c3e70d66d169c5a92f08db3f2127df04e9
linux-64/binutils-2.46.1-default_h4852527_103.conda#1198587b78b20fa00ee397d4ea1bdb5098b08100c08ad7b3e6d10912cd487466
linux-64/libstdcxx-ng-16.2.0-hdf11a46_7.conda#337f481db36cc357884f05f404ccd1b3a7e0fc1ee48ec5c884e4281d213bc863
linux-64/icu-78.3-py310h44b86e0_2.conda#9f07834f0c546ab14d885ce0366285f61f44e326c0edd1fc63b8294e113ae432
linux-64/libsanitizer-13.4.0-h2a15e64_18.conda#019d5635f8b546e70886740a255f0ad92f777a990d504d7bb945539b16dbaee1
linux-64/libaio-0.3.113-h166bdaf_0.tar.bz2#0d667dff725e8187bef78a8cffc7e0427c2a8125a90bafe196fa444e5c68bde9
linux-64/perl-5.44.0-1_h7cc23a3_perl5.conda#43afad1c27c24ccc40d98461ab7e1648ccac876421a8783167861ae19c4edc83
linux-64/flex-2.6.4-h58526e2_1004.tar.bz2#5a6dba5af1127e859eefd68e77b7af062b42f85401efbb43a970da977ba3e344
linux-64/gcc_impl_linux-64-13.4.0-he2fa53e_18.conda#a72fc88869a522547c33aa80f8e9ab9a925636f074c3688be561b36a30504dd0
linux-64/bison-3.8.2-h59595ed_0.conda#d45803ee7834f71eb0656d74a58644390ef13365ff67f7716cc660309e46cfbd
linux-64/conda-gcc-specs-13.4.0-h109b0d3_18.conda#c941e26b0898c85e5b4fdbc08d55f5b57d30a7008fcabe3a701f9ba008b79e45
linux-64/gxx_impl_linux-64-13.4.0-h6a38259_18.conda#95676e274926fe9081205661db1a87169d9cf487bdb17072a63c1d907dfe7f8f
linux-64/gcc-13.4.0-h0dff253_18.conda#3eaad231033739335f2b0dfebd000b2203891f198082d774a6fe8f3cbef6a81c
linux-64/gxx-13.4.0-h76987e4_18.conda#8c876de9409991e197eb6d723fc502a88012f60da38612166c403794392edc74
FILES
HOME="$work" bin/micromamba create --yes --no-rc -r "$work/root" -p "$prefix" -f files.txt
found=$(PATH="$prefix/bin:$PATH"; cc -dumpfullversion) || found='no version'
[ "$found" = 13.4.0 ] || { echo cc "in $prefix reports $found, but the pin is" 13.4.0 >&2; exit 1; }
echo f77583770e17 > "$prefix/stamp"
INSTALL

ENV PATH=/opt/sandbox-bench/node/bin:/opt/sandbox-bench/python/bin:/opt/sandbox-bench/postgresql/bin:/opt/sandbox-bench/git/bin:/opt/sandbox-bench/fio/bin:/opt/sandbox-bench/make/bin:/opt/sandbox-bench/cc/bin:$PATH
