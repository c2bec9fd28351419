file(GLOB cli_sources CONFIGURE_DEPENDS *.c)
add_executable(cyclotome_cli ${cli_sources})
target_link_libraries(cyclotome_cli PRIVATE cyclotome_static)
# Code for a family that is not built must not reach the program.
target_compile_definitions(cyclotome_cli PRIVATE ${omitted})
target_compile_options(cyclotome_cli PRIVATE -ffunction-sections -fdata-sections)
target_link_options(cyclotome_cli PRIVATE LINKER:$<IF:$<PLATFORM_ID:Darwin>,-dead_strip,--gc-sections>)
set_target_properties(cyclotome_cli PROPERTIES OUTPUT_NAME cyclotome RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
