pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB SUPPORT_SOURCES CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${SUPPORT_SOURCES})
target_include_directories(support PUBLIC .)
target_link_libraries(support PUBLIC commands libhitdice PkgConfig::CMOCKA)
target_compile_definitions(support PUBLIC HITDICE="$<TARGET_FILE:hitdice>")

file(GLOB_RECURSE TEST_SOURCES CONFIGURE_DEPENDS test_*.c)
if(APPLE) # whose linker has no --wrap
  list(FILTER TEST_SOURCES EXCLUDE REGEX test_memory)
endif()
foreach(source ${TEST_SOURCES})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE support)
  add_dependencies(${name} hitdice)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  file(RELATIVE_PATH path ${CMAKE_CURRENT_SOURCE_DIR} ${source})
  string(REGEX REPLACE "/.*" "" subject ${path})
  set_tests_properties(${name} PROPERTIES TIMEOUT 1800 LABELS ${subject})
endforeach()

add_dependencies(test_manual describe)

# The longest start first, so that no core idles at the end.
set_tests_properties(test_properties test_pairs test_shown test_limits PROPERTIES COST 100)

if(TARGET test_memory)
  target_link_options(test_memory_api PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
  target_link_options(test_memory PRIVATE
    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=json_loadb)
  foreach(name yaml jansson)
    find_library(STATIC_${name} lib${name}.a)
    if(STATIC_${name})
      target_link_options(test_memory PRIVATE
        LINKER:--whole-archive,${STATIC_${name}},--no-whole-archive)
    endif()
  endforeach()
endif()

add_subdirectory(fuzz EXCLUDE_FROM_ALL)
