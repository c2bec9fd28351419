find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)

file(GLOB provider_sources CONFIGURE_DEPENDS *.c)
add_library(cyclotome_provider MODULE ${provider_sources})
target_link_libraries(cyclotome_provider PRIVATE cyclotome_static OpenSSL::Crypto)
set_target_properties(cyclotome_provider PROPERTIES OUTPUT_NAME cyclotome PREFIX "" C_VISIBILITY_PRESET hidden
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/ossl-modules)
if(APPLE)
  set_target_properties(cyclotome_provider PROPERTIES SUFFIX .dylib)
else()
  target_link_options(cyclotome_provider PRIVATE LINKER:--exclude-libs,ALL LINKER:--gc-sections)
endif()
