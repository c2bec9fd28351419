file(GLOB cli_sources CONFIGURE_DEPENDS *.c)
add_executable(cyclotome_cli ${cli_sources})
target_link_libraries(cyclotome_cli PRIVATE cyclotome_static)
set_target_properties(cyclotome_cli PROPERTIES OUTPUT_NAME cyclotome RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
