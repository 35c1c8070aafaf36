cmake_minimum_required(VERSION 4.4)
project(two_rooms LANGUAGES CXX)

find_package(tilewalk 0.1 REQUIRED COMPONENTS player)

add_executable(two_rooms game.cpp)
target_link_libraries(two_rooms PRIVATE tilewalk::player)
