cmake_minimum_required(VERSION 3.16)
project(stranger LANGUAGES C)
find_package(hitdice 0.1 REQUIRED)

add_executable(with_shared main.c)
target_link_libraries(with_shared hitdice::hitdice)
add_executable(with_static main.c)
target_link_libraries(with_static hitdice::static)
