cmake_minimum_required(VERSION 3.16)

file(STRINGS include/cyclotome/base.h version REGEX "define CYCLOTOME_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(cyclotome VERSION ${version} LANGUAGES C ASM)

option(CY_SMALL_STACK "Trade speed for a small stack" OFF)
option(CY_NO_ASM "Use no assembly files" OFF)
option(CY_PORTABLE "Use portable C alone" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)

# Assembly must see the CFLAGS that C sees: they choose the CPU and the branch protection.
string(PREPEND CMAKE_ASM_FLAGS "${CMAKE_C_FLAGS} ")

file(STRINGS sources.txt sources)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS sources.txt)

add_library(cyclotome_objects OBJECT ${sources})
target_include_directories(cyclotome_objects PUBLIC include PRIVATE src)
set_target_properties(cyclotome_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(cyclotome_objects PRIVATE -ffunction-sections -fdata-sections)
endif()
foreach(option CY_SMALL_STACK CY_NO_ASM CY_PORTABLE)
  if(${option})
    target_compile_definitions(cyclotome_objects PUBLIC ${option})
  endif()
endforeach()

add_library(cyclotome_static STATIC $<TARGET_OBJECTS:cyclotome_objects>)
add_library(cyclotome_shared SHARED $<TARGET_OBJECTS:cyclotome_objects>)
set_target_properties(cyclotome_static cyclotome_shared PROPERTIES OUTPUT_NAME cyclotome)
set_target_properties(cyclotome_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(cyclotome_static PUBLIC include)
target_include_directories(cyclotome_shared PUBLIC include)

include(GNUInstallDirs)
install(TARGETS cyclotome_static cyclotome_shared)
install(DIRECTORY include/cyclotome TYPE INCLUDE)
install(FILES LICENSE-APACHE LICENSE-MIT TYPE DOC)

add_subdirectory(cli)
