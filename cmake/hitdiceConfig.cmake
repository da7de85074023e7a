# Gives hitdice::hitdice, the shared library; and hitdice::static, if what that needs is installed.
include(${CMAKE_CURRENT_LIST_DIR}/shared.cmake)

find_package(Threads QUIET)
find_package(Iconv QUIET)
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
  pkg_check_modules(HITDICE_NEEDS QUIET IMPORTED_TARGET yaml-0.1 jansson libutf8proc uchardet)
endif()
if(HITDICE_NEEDS_FOUND AND Iconv_FOUND AND Threads_FOUND)
  include(${CMAKE_CURRENT_LIST_DIR}/static.cmake)
endif()
