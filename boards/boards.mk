# Freestanding builds for microcontrollers; docs/boards.md is the manual.
#
#   make board BOARD=cortex-m4                             build/cortex-m4/libcyclotome.a
#   make board-run BOARD=cortex-m3 PROGRAM="a.c b.S"       links with the library and runs in the emulator
#   make board-meter BOARD=atmega1284p PROGRAM=a.c FUNCTIONS="f g"     cycles, stack and a profile

BOARDS := cortex-m3 cortex-m3-small cortex-m4 cortex-m4-small cortex-m55 cortex-m55-small atmega1284p

.PHONY: board board-link board-run board-meter bench-boards secure-boot test-boards-long

bench-boards: $(ENVIRONMENT) ## cycles, stack and flash on the boards; BENCH=--help lists options
	@$(VENV_PYTHON) -m bench.boards $(BENCH)

secure-boot: build $(ENVIRONMENT) ## signs an image and verifies it on an emulated BOARD, a Cortex-M3 by default
	@examples/secure-boot/run.sh $(BUILD)/cyclotome $(VENV_PYTHON) $(or $(BOARD),cortex-m3-small)

test-boards-long: $(ENVIRONMENT) ## the answers, traces and scans on boards and AArch64 that `make test` leaves out
	$(PYTEST) $(PARALLEL) --long $(or $(TESTS),tests/boards tests/aarch64 tests/assembly tests/ct/test_division.py)

ifeq ($(filter $(BOARD),$(BOARDS)),)
board board-link board-run board-meter:
	@echo "BOARD must be one of: $(BOARDS)" >&2; exit 2
else

board_cpu := $(BOARD:-small=)
board_cpu_cortex-m3 := -mcpu=cortex-m3
board_cpu_cortex-m4 := -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16
board_cpu_cortex-m55 := -mcpu=cortex-m55 -mfloat-abi=hard

ifeq ($(board_cpu),atmega1284p)
BOARD_TOOLS ?= avr-
BOARD_CFLAGS ?= -O2
# A flash address that is converted to a plain pointer would silently read RAM.
board_target := -mmcu=atmega1284p -std=gnu11 -Werror=addr-space-convert
board_support := boards/avr.c
board_link :=
else
BOARD_TOOLS ?= arm-none-eabi-
BOARD_CFLAGS ?= -O2
# Without unaligned accesses the library also runs with the core's alignment trap on.
board_target := -mthumb $(board_cpu_$(board_cpu)) -std=c11 -mno-unaligned-access
board_support := boards/cortex_m.c boards/cortex_m_libc.c
board_link := -nostartfiles --specs=nano.specs --specs=nosys.specs -T boards/cortex_m.ld -Wl,-z,noexecstack
board_clang = --target=arm-none-eabi -fshort-enums \
    -isystem $(dir $(shell $(BOARD_TOOLS)gcc -print-file-name=libc.a))../include
endif

BOARD_BUILD ?= build/$(BOARD)
board_flags := $(board_target) -ffreestanding -fbuiltin -ffunction-sections -fdata-sections \
    -Wall -Wextra -Iinclude -Isrc $(if $(filter %-small,$(BOARD)),-DCYCLOTOME_SMALL_STACK) \
    $(BOARD_CFLAGS) $(BOARD_CPPFLAGS)
# BOARD_CC compiles the library. Programs are compiled and linked by the toolchain's gcc, which has the C library.
BOARD_CC ?= $(BOARD_TOOLS)gcc
board_cc := $(BOARD_CC) $(if $(findstring clang,$(BOARD_CC)),$(or $(board_clang),\
    $(error clang cannot build for $(BOARD)))) $(board_flags)
board_objects := $(patsubst %,$(BOARD_BUILD)/%.o,$(filter-out $(BOARD_OMIT),$(shell cat sources.txt)))
board_support_objects := $(patsubst %,$(BOARD_BUILD)/%.o,$(board_support) boards/trace.c)

board: $(BOARD_BUILD)/libcyclotome.a ## build/BOARD/libcyclotome.a, for BOARD=cortex-m4 and the like

# `q`, because `r` would let objects of one name from different folders replace each other.
$(BOARD_BUILD)/libcyclotome.a: $(board_objects) sources.txt
	@rm -f $@
	@$(BOARD_TOOLS)ar qcsD $@ $(board_objects)
	@echo "built $@"

$(board_objects) $(board_support_objects): $(BOARD_BUILD)/%.o: % $(BOARD_BUILD)/command
	@mkdir -p $(@D)
	$(BOARD_LAUNCHER) $(board_cc) -MMD -MP -c $< -o $@

# Rewritten only when the flags change, which then rebuilds everything.
$(BOARD_BUILD)/command: board-always
	@mkdir -p $(@D)
	@echo '$(board_cc)' | cmp -s - $@ || echo '$(board_cc)' > $@
.PHONY: board-always

board-link: $(BOARD_BUILD)/libcyclotome.a $(board_support_objects)
	$(BOARD_TOOLS)gcc $(board_flags) -Iboards -Itests -include boards/board.h $(PROGRAM_FLAGS) $(PROGRAM) \
	    $(board_support_objects) $(BOARD_BUILD)/libcyclotome.a $(board_link) -Wl,--gc-sections \
	    -o $(or $(ELF),$(BOARD_BUILD)/program.elf)

board-run: $(ENVIRONMENT) ## links PROGRAM='a.c b.S' for BOARD and runs it in the emulator
	@$(VENV_PYTHON) -m tools.meters run $(BOARD) $(PROGRAM)

board-meter: $(ENVIRONMENT) ## the same, with the cycles and stack of FUNCTIONS='f g'
	@$(VENV_PYTHON) -m tools.meters meter $(BOARD) $(PROGRAM) --profile --functions $(FUNCTIONS)

-include $(board_objects:.o=.d) $(board_support_objects:.o=.d)
endif
