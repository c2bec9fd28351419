#!/bin/sh
# Usage: demo.sh BUILD_DIR
# A key exchange and a signature through files in a temporary directory, then their speed on this machine.
set -eu

if [ $# -ne 1 ] || [ ! -x "$1/cyclotome" ]; then
    echo "usage: $0 BUILD_DIR (a directory that holds the built cyclotome command)" >&2
    exit 2
fi
program=$(cd "$1" && pwd)/cyclotome
work=$(mktemp -d "${TMPDIR:-/tmp}/cyclotome-demo.XXXXXX")
trap 'rm -rf "$work"' EXIT
trap 'exit 130' HUP INT TERM
cd "$work"

# Shows a command and runs it. What it printed is left in $printed.
show() {
    echo "\$ cyclotome $*"
    status=0
    printed=$("$program" "$@" 2>&1) || status=$?
    [ -z "$printed" ] || echo "$printed"
    return $status
}

fail() {
    echo "The demo failed: $1" >&2
    exit 1
}

echo "# Alice makes a key pair and gives Bob the public half."
show keygen ML-KEM-768 -o alice.key --pub alice.pub
echo
echo "# Bob makes a secret, and a ciphertext that only Alice can open."
show encaps alice.pub -o ciphertext
bobs=$printed
echo
echo "# Alice opens it."
show decaps alice.key ciphertext
[ "$printed" = "$bobs" ] || fail "the two secrets differ"
echo "Both have the same secret."
echo
echo "# Bob signs a message, and Alice checks it."
echo "Meet at noon." >message.txt
show keygen ML-DSA-65 -o bob.key --pub bob.pub
show sign bob.key message.txt -o message.sig
show verify bob.pub message.txt message.sig
echo
echo "# An altered message is refused, as it should be."
echo "Meet at nine." >altered.txt
show verify bob.pub altered.txt message.sig || true
[ $status -eq 1 ] || fail "the altered message was not refused"
echo
echo "# The back end chosen for this CPU, and its speed."
show speed ML-KEM-768 ML-DSA-65
