#!/bin/sh
# Signs an image, boots it in the emulator, then changes one byte and tries again.
# Usage, from the root: run.sh CYCLOTOME PYTHON BOARD
set -eu
cyclotome=$1 python=$2 board=$3
here=examples/secure-boot
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

boot() {
    "$python" -m tools.meters run "$board" $here/boot.c $here/flash.S --flag="-Wa,-I$work"
}

seq 1 8000 >"$work/image.bin"
"$cyclotome" keygen ML-DSA-65 -o "$work/key.pem"
"$cyclotome" pubkey "$work/key.pem" --raw -o "$work/key.raw"
"$cyclotome" sign "$work/key.pem" "$work/image.bin" --context boot -o "$work/image.sig"

echo "$board, with the signed image of $(wc -c <"$work/image.bin") bytes:"
boot

echo "$board, with one byte of the image changed:"
printf X | dd of="$work/image.bin" bs=1 seek=30000 conv=notrunc 2>/dev/null
status=0
boot || status=$?
[ $status -eq 1 ]
