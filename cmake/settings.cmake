# What the native build and the WebAssembly one have in common.
set(HD_VERSION 0.1.0)
option(HD_WERROR "Treat warnings as errors" OFF)

# With paths made relative, a clone of this checkout reuses its objects.
get_filename_component(checkout ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
find_program(CCACHE ccache)
if(CCACHE AND NOT DEFINED CMAKE_C_COMPILER_LAUNCHER)
  set(CMAKE_C_COMPILER_LAUNCHER env CCACHE_BASEDIR=${checkout} ${CCACHE})
endif()

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Without contraction, every machine rounds alike, and so gives the same result for a seed.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
# gcc would clear a small struct with `rep stos`, which is slow to start.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_compile_options("$<$<CONFIG:Release>:-mmemset-strategy=vector_loop:512:noalign,libcall:-1:noalign>")
endif()
add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE)

# Initialisers here name the leading fields and leave the rest zero.
set(HD_WARNINGS -Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers)
if(CMAKE_C_COMPILER_ID MATCHES Clang) # newer ones take the constants of an enum for more than an int
  list(APPEND HD_WARNINGS -Wno-enum-float-conversion)
endif()
if(HD_WERROR)
  list(APPEND HD_WARNINGS -Werror)
endif()

get_filename_component(version_file ${CMAKE_CURRENT_LIST_DIR}/../src/base/version.c ABSOLUTE)
set_source_files_properties(${version_file} PROPERTIES
  COMPILE_DEFINITIONS HD_VERSION="${HD_VERSION}")
