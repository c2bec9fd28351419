# The wheel's contents. scikit-build-core drives this; see pyproject.toml.
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)

file(GLOB native_sources CONFIGURE_DEPENDS native/*.c)
python_add_library(_native MODULE ${native_sources})
target_link_libraries(_native PRIVATE cyclotome_static)
set_target_properties(_native PROPERTIES C_VISIBILITY_PRESET hidden SUFFIX .abi3.so) # see native.h
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # Another copy of the library in the process must not take the place of this one.
  target_link_options(_native PRIVATE LINKER:--exclude-libs,ALL LINKER:--gc-sections)
endif()

install(TARGETS _native DESTINATION cyclotome COMPONENT python)
install(TARGETS cyclotome_cli DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python)
