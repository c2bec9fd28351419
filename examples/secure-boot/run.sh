#!/bin/sh
# Signs an image twice and boots it in the emulator, then spoils each of the three files and tries again.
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
"$cyclotome" keygen ML-DSA-65 -o "$work/mldsa.pem"
"$cyclotome" pubkey "$work/mldsa.pem" --raw -o "$work/mldsa.raw"
"$cyclotome" sign "$work/mldsa.pem" "$work/image.bin" --context boot -o "$work/mldsa.sig"
"$cyclotome" keygen RSA-2048 -o "$work/rsa.pem"
"$cyclotome" pubkey "$work/rsa.pem" --raw -o "$work/rsa.raw"
"$cyclotome" sign "$work/rsa.pem" "$work/image.bin" -o "$work/rsa.sig"

echo "$board, with the signed image of $(wc -c <"$work/image.bin") bytes:"
boot

for file in image.bin rsa.sig mldsa.sig; do
    echo "$board, with part of $file overwritten:"
    cp "$work/$file" "$work/intact"
    printf tampered | dd of="$work/$file" bs=1 seek=200 conv=notrunc 2>/dev/null
    status=0
    boot || status=$?
    [ $status -eq 1 ]
    mv "$work/intact" "$work/$file"
done
