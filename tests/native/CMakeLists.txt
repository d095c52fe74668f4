# The tests of the platform layer's system calls. They use no Qt, so they also link for Windows and run under Wine.

# It is linked as Gumbo is.
if(APPLE)
    add_library(asserting_library STATIC asserting_library.cpp)
else()
    add_library(asserting_library SHARED asserting_library.cpp)
endif()

add_executable(native-tests main.cpp assertions.cpp locks.cpp streams.cpp values.cpp $<IF:$<BOOL:${WIN32}>,windows.cpp,posix.cpp>)
set_target_properties(native-tests PROPERTIES UNITY_BUILD OFF)
target_link_libraries(native-tests PRIVATE sitewalk_native asserting_library)
sitewalk_windows_resources(native-tests)
add_test(NAME native COMMAND native-tests)
set_tests_properties(native PROPERTIES TIMEOUT 300)
