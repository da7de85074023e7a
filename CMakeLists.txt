cmake_minimum_required(VERSION 3.16)
project(hitdice LANGUAGES C)
include(cmake/settings.cmake)

option(HD_TESTS "Build the tests, which need cmocka" OFF)
set(HD_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
if(HD_SANITIZE)
  add_compile_options(-fsanitize=${HD_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(HD_QUICK_TO_COMPILE)
  add_link_options(-fsanitize=${HD_SANITIZE})
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Iconv REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET yaml-0.1 jansson libutf8proc uchardet)
pkg_check_modules(COMMAND_LIBRARIES REQUIRED IMPORTED_TARGET popt libedit)

# The library reads no files, so its data is compiled in.
file(GLOB DATA_FILES CONFIGURE_DEPENDS data/*.yaml data/classes/*.yaml)
set(DATA_SOURCE ${PROJECT_BINARY_DIR}/data_files.c)
add_custom_command(OUTPUT ${DATA_SOURCE}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/data -DOUTPUT=${DATA_SOURCE}
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${DATA_FILES} cmake/embed.cmake VERBATIM)

include(cmake/srd.cmake)
include(cmake/phrases.cmake)

file(GLOB_RECURSE LIBRARY_SOURCES CONFIGURE_DEPENDS src/*.c)
# The tests and tools reach into this one. cmake/install.cmake makes the public ones of it.
add_library(libhitdice STATIC ${LIBRARY_SOURCES} ${DATA_SOURCE} ${SRD_SOURCE} ${PHRASES_HEADER})
target_include_directories(libhitdice PUBLIC ${GENERATED})
set_target_properties(libhitdice PROPERTIES OUTPUT_NAME hitdice_whole
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_include_directories(libhitdice PUBLIC include src)
target_compile_options(libhitdice PRIVATE ${HD_WARNINGS})
target_link_libraries(libhitdice PUBLIC PkgConfig::LIBRARIES Iconv::Iconv Threads::Threads m)

file(GLOB COMMAND_SOURCES CONFIGURE_DEPENDS cli/*.c)
list(FILTER COMMAND_SOURCES EXCLUDE REGEX "/main\\.c$")
add_library(commands STATIC ${COMMAND_SOURCES})
target_include_directories(commands PUBLIC cli include)
target_compile_options(commands PRIVATE ${HD_WARNINGS})
target_link_libraries(commands PUBLIC PkgConfig::COMMAND_LIBRARIES)

add_executable(hitdice cli/main.c)
target_compile_options(hitdice PRIVATE ${HD_WARNINGS})
target_link_libraries(hitdice PRIVATE commands libhitdice)

# Loading the C++ runtime for uchardet would add two fifths to the time that the command takes to start.
find_library(STATIC_UCHARDET libuchardet.a HINTS ${LIBRARIES_LIBRARY_DIRS})
find_library(STATIC_CXX libstdc++.a HINTS ${CMAKE_C_IMPLICIT_LINK_DIRECTORIES})
if(STATIC_UCHARDET AND STATIC_CXX AND NOT APPLE AND NOT HD_SANITIZE)
  target_link_libraries(hitdice PRIVATE libhitdice ${STATIC_UCHARDET} ${STATIC_CXX})
  target_link_options(hitdice PRIVATE -static-libgcc LINKER:--as-needed)
endif()

include(cmake/install.cmake)

add_executable(loops EXCLUDE_FROM_ALL bench/loops.c)
target_compile_options(loops PRIVATE ${HD_WARNINGS})
add_executable(advice_gain EXCLUDE_FROM_ALL bench/advice_gain.c)
target_compile_options(advice_gain PRIVATE ${HD_WARNINGS})
target_link_libraries(advice_gain PRIVATE libhitdice)

if(HD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
