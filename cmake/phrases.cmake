# Makes PHRASES_HEADER from data/import/, which is included as "import/phrases.h" from GENERATED.
set(GENERATED ${PROJECT_BINARY_DIR}/generated)
set(PHRASES_HEADER ${GENERATED}/import/phrases.h)
file(MAKE_DIRECTORY ${GENERATED}/import)
file(GLOB phrase_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/import/*.txt)
list(PREPEND phrase_files ${PROJECT_SOURCE_DIR}/data/spells.yaml)

add_executable(phrases tools/phrases.c)
target_include_directories(phrases PRIVATE include src)
target_compile_options(phrases PRIVATE ${HD_WARNINGS})
target_link_libraries(phrases PRIVATE PkgConfig::LIBRARIES)
add_custom_command(OUTPUT ${PHRASES_HEADER} COMMAND phrases ${PHRASES_HEADER} ${phrase_files}
  DEPENDS phrases ${phrase_files} VERBATIM)
add_custom_target(phrases_header DEPENDS ${PHRASES_HEADER}) # for a linter, which builds nothing
