cmake_minimum_required(VERSION 3.16)
project(cyclotome VERSION 0.1.0 LANGUAGES C ASM)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)

file(STRINGS sources.txt sources)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS sources.txt)

add_library(cyclotome_objects OBJECT ${sources})
target_include_directories(cyclotome_objects PUBLIC include PRIVATE src)
set_target_properties(cyclotome_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

add_library(cyclotome_static STATIC $<TARGET_OBJECTS:cyclotome_objects>)
add_library(cyclotome_shared SHARED $<TARGET_OBJECTS:cyclotome_objects>)
set_target_properties(cyclotome_static cyclotome_shared PROPERTIES OUTPUT_NAME cyclotome)
target_include_directories(cyclotome_static PUBLIC include)
target_include_directories(cyclotome_shared PUBLIC include)

if(EXISTS ${PROJECT_SOURCE_DIR}/cli/CMakeLists.txt)
  add_subdirectory(cli)
endif()
