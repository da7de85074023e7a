# The library as WebAssembly. NATIVE is a finished native build, which has made
# the sources that hold the data; SOURCES is where scripts/sources has put the libraries.
cmake_minimum_required(VERSION 3.16)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER clang CACHE STRING "")
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_CXX_COMPILER clang CACHE STRING "")
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
project(engine LANGUAGES C CXX)

get_filename_component(ROOT ${PROJECT_SOURCE_DIR}/../.. ABSOLUTE)
include(${ROOT}/cmake/settings.cmake)

set(WASI_HEADERS /usr/include/wasm32-wasi CACHE PATH "The headers of wasi-libc")
add_compile_options(-msimd128 -mbulk-memory -mnontrapping-fptoint -msign-ext -nostdlibinc
  -ftls-model=local-exec -isystem${WASI_HEADERS})
include_directories(SYSTEM ${PROJECT_BINARY_DIR} ${SOURCES}/libyaml/include
  ${SOURCES}/jansson/src ${SOURCES}/utf8proc ${SOURCES}/uchardet/src)

set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 0)
set(json_have_atomic_builtins 0)
set(json_have_sync_builtins 0)
configure_file(${SOURCES}/jansson/src/jansson_config.h.in jansson_config.h)
file(TOUCH ${PROJECT_BINARY_DIR}/jansson_private_config.h)
file(GLOB BORROWED ${SOURCES}/libyaml/src/*.c ${SOURCES}/jansson/src/*.c)
add_library(borrowed OBJECT ${BORROWED} ${SOURCES}/utf8proc/utf8proc.c)
target_compile_options(borrowed PRIVATE -O1 -w)
target_compile_definitions(borrowed PRIVATE HAVE_STDINT_H HAVE_UNISTD_H YAML_VERSION_STRING=""
  YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0 getpid=rand)

# uchardet is C++, but of its runtime needs only new and delete.
file(GLOB DETECTOR ${SOURCES}/uchardet/src/*.cpp ${SOURCES}/uchardet/src/LangModels/*.cpp)
add_library(detector OBJECT ${DETECTOR})
target_compile_options(detector PRIVATE -Os -w -fno-exceptions -fno-rtti)

file(GLOB_RECURSE SHARED CONFIGURE_DEPENDS ${ROOT}/src/*.c)
add_executable(engine engine.c ${SHARED} ${NATIVE}/data_files.c ${NATIVE}/srd.c)
set_target_properties(engine PROPERTIES SUFFIX .wasm)
target_include_directories(engine PRIVATE ${ROOT}/include)
set_property(SOURCE ${SHARED} ${NATIVE}/data_files.c ${NATIVE}/srd.c
  PROPERTY INCLUDE_DIRECTORIES ${ROOT}/src ${NATIVE}/generated)
target_compile_options(engine PRIVATE -Os ${HD_WARNINGS})
# Fights are compiled for speed, and the rest for size. Clang takes many minutes over the whole kernel
# inlined into one loop, so only the sampler of plain fights has that.
set(HOT ${SHARED})
list(FILTER HOT INCLUDE REGEX "/src/(drivers|journey|dice)/")
set_source_files_properties(${HOT} PROPERTIES COMPILE_OPTIONS -O2)
list(FILTER HOT EXCLUDE REGEX "/sampler_plain\\.c$")
set_source_files_properties(${HOT} PROPERTIES COMPILE_DEFINITIONS HD_QUICK_TO_COMPILE)
target_link_libraries(engine PRIVATE borrowed detector c++abi)
# With the stack first, running out of it is a trap and corrupts nothing.
target_link_options(engine PRIVATE -mexec-model=reactor
  "LINKER:--strip-all,--stack-first,-z,stack-size=8388608,--export=malloc,--export=free")
