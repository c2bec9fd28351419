/* Places the files that run.sh makes in flash. They are found in the directory that -Wa,-I names. */
#ifdef __AVR__
    .section .progmem.data, "a"
#else
    .section .rodata
#endif
    .global image_size, public_key, signature, image
    .balign 4
image_size: .long image_end - image
public_key: .incbin "key.raw"
signature:  .incbin "image.sig"
image:      .incbin "image.bin"
image_end:
    .balign 4
