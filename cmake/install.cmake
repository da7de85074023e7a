# What is installed and packaged. Every path in it is relative, so the whole can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(SHARE ${CMAKE_INSTALL_DATADIR}/hitdice)
set(BUILT ${PROJECT_BINARY_DIR})
file(RELATIVE_PATH share_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/hitdice)
set_source_files_properties(cli/web.c PROPERTIES
  COMPILE_DEFINITIONS HD_SHARE_FROM_BIN="${share_from_bin}")

# The man page, completion and the schema come from the command's own tables.
file(GLOB DESCRIBE_SOURCES CONFIGURE_DEPENDS tools/describe/*.c)
add_executable(describe ${DESCRIBE_SOURCES})
target_compile_options(describe PRIVATE ${HD_WARNINGS})
target_link_libraries(describe PRIVATE commands libhitdice)
set(described hitdice.1 hitdice.bash _hitdice hitdice.fish hitdice.schema.json)
add_custom_command(OUTPUT ${described} COMMAND describe ${BUILT} DEPENDS describe VERBATIM)
add_custom_target(descriptions ALL DEPENDS ${described})

# A sanitizer's runtime belongs to a program, so such a build has no public libraries.
if(HD_SANITIZE)
  return()
endif()

# Both libraries are made of one object, in which only the public functions are still global. So no
# inner name can clash with one of a user's program.
if(APPLE)
  set(join COMMAND ${CMAKE_LINKER} -r -all_load $<TARGET_FILE:libhitdice> -o public.o)
else()
  set(join COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:libhitdice> -o public.o
           COMMAND ${CMAKE_OBJCOPY} --localize-hidden public.o)
endif()
add_custom_command(OUTPUT public.o ${join} DEPENDS libhitdice VERBATIM)
add_custom_target(public_object DEPENDS public.o)
add_library(shared SHARED ${BUILT}/public.o)
add_library(static STATIC ${BUILT}/public.o)
add_dependencies(shared public_object)
add_dependencies(static public_object)
set_target_properties(shared static PROPERTIES OUTPUT_NAME hitdice LINKER_LANGUAGE C)
set_target_properties(shared PROPERTIES VERSION ${HD_VERSION} SOVERSION 0 EXPORT_NAME hitdice)
target_link_libraries(shared PRIVATE PkgConfig::LIBRARIES Iconv::Iconv Threads::Threads m)
target_link_libraries(static INTERFACE PkgConfig::HITDICE_NEEDS Iconv::Iconv Threads::Threads m)
pkg_check_modules(HITDICE_NEEDS QUIET IMPORTED_TARGET yaml-0.1 jansson libutf8proc uchardet)

# Only a check: the command must link against the public symbols alone.
add_executable(public_client cli/main.c)
target_link_libraries(public_client PRIVATE commands shared)

install(TARGETS hitdice)
install(TARGETS shared EXPORT shared INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS static EXPORT static INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hitdice)
install(EXPORT shared NAMESPACE hitdice:: DESTINATION ${package_folder})
install(EXPORT static NAMESPACE hitdice:: DESTINATION ${package_folder})
write_basic_package_version_file(hitdiceConfigVersion.cmake VERSION ${HD_VERSION}
  COMPATIBILITY AnyNewerVersion)
install(FILES cmake/hitdiceConfig.cmake ${BUILT}/hitdiceConfigVersion.cmake
  DESTINATION ${package_folder})

file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
if(NOT Iconv_IS_BUILT_IN)
  set(iconv_flag " -liconv")
endif()
configure_file(cmake/hitdice.pc.in hitdice.pc @ONLY)
install(FILES ${BUILT}/hitdice.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES ${BUILT}/hitdice.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${BUILT}/hitdice.bash RENAME hitdice
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# Under /usr, Debian's zsh looks in a folder of its own. The prefix is known only while installing.
install(CODE [[
  set(zsh_folder site-functions)
  if(CMAKE_INSTALL_PREFIX MATCHES "/usr$" AND EXISTS /etc/debian_version)
    set(zsh_folder vendor-completions)
  endif()]])
install(FILES ${BUILT}/_hitdice DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/\${zsh_folder})
install(FILES ${BUILT}/hitdice.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
install(FILES ${BUILT}/hitdice.schema.json DESTINATION ${SHARE})
install(FILES ${BUILT}/hitdice.html DESTINATION ${SHARE} OPTIONAL)
install(CODE "if(NOT EXISTS \"${BUILT}/hitdice.html\")
  message(NOTICE \"The page is not built, and is left out. To have it, first run: make web\")
endif()")
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_VERSION ${HD_VERSION})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "odds of fights in tabletop role-playing games")
set(CPACK_PACKAGE_DESCRIPTION "Tells how deadly an encounter is, and tracks it at the table.
It is a command, a web page that works offline, and a C library.")
set(CPACK_PACKAGE_CONTACT "The hitdice authors")
set(CPACK_PACKAGE_FILE_NAME hitdice-${HD_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "xdg-utils, libyaml-dev, libjansson-dev, libutf8proc-dev, libuchardet-dev")
include(CPack)
