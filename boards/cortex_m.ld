/* Fits QEMU's mps2-an385, mps2-an386 and mps3-an547 (whose two TCMs are 512 KiB each). */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 512K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 512K
}
ENTRY(board_reset)
SECTIONS {
    .text : {
        KEEP(*(.vectors)) *(.text*) *(.rodata*)
        . = ALIGN(4);
        constructors_start = .; KEEP(*(.init_array*)) constructors_end = .;
    } > FLASH
    .ARM.exidx : { *(.ARM.exidx*) } > FLASH
    .data : ALIGN(4) { data_start = .; *(.data*) . = ALIGN(4); data_end = .; } > RAM AT > FLASH
    .bss : ALIGN(4) { bss_start = .; *(.bss*) *(COMMON) . = ALIGN(4); bss_end = .; } > RAM AT > RAM
    data_image = LOADADDR(.data);
    stack_top = ORIGIN(RAM) + LENGTH(RAM);
}
PROVIDE(end = bss_end); /* newlib links a heap, which nothing uses */
system_ccr = 0xE000ED14;
system_cpacr = 0xE000ED88;
