/* Places the files that run.sh makes in flash. They are found in the directory that -Wa,-I names. */
#ifdef __AVR__
    .section .progmem.data, "a"
#else
    .section .rodata
#endif
    .global image_size, mldsa_key, mldsa_signature, rsa_modulus, rsa_signature, image
    .balign 4
image_size:      .long image_end - image
mldsa_key:       .incbin "mldsa.raw"
mldsa_signature: .incbin "mldsa.sig"
rsa_modulus:     .incbin "rsa.raw", 9, 256 /* within the DER of PKCS#1 */
rsa_signature:   .incbin "rsa.sig"
image:           .incbin "image.bin"
image_end:
    .balign 4
