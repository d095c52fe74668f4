set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_compile_definitions(SITEWALK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" SITEWALK_CLI="${PROJECT_BINARY_DIR}/bin/sitewalk-cli")
# Optimising the tests themselves would double the time to build them.
add_compile_options(-O0)

add_subdirectory(native)
# ./dev macos is for the programs. The other tests are written for Linux.
if(APPLE AND SITEWALK_BORROW_HEADERS)
    return()
endif()

# QTest reads differently in a program that links Qt Widgets.
sitewalk_headers(ui_test_headers HEADERS <QTest> <QMainWindow> <QTableView> LINKS Qt6::Network Qt6::Test Qt6::Widgets)
sitewalk_headers(test_headers HEADERS <QTest> <QProcess> <QSqlQuery> <QTcpServer> LINKS Qt6::Gui Qt6::Network Qt6::Sql Qt6::Test)

sitewalk_library(test_support support LINKS sitewalk_workflow Qt6::Test)

file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(sitewalk-bench ${bench_sources})
target_link_libraries(sitewalk-bench PRIVATE test_support sitewalk_window)
# Its server shares the cores with what it measures.
set_source_files_properties(bench/prose.cpp bench/shop.cpp bench/shop_pages.cpp bench/web_server.cpp PROPERTIES COMPILE_OPTIONS -O2)

file(GLOB screenshot_sources CONFIGURE_DEPENDS screenshots/*.cpp)
add_executable(sitewalk-screenshots ${screenshot_sources})
target_link_libraries(sitewalk-screenshots PRIVATE test_support sitewalk_window)
target_precompile_headers(sitewalk-screenshots REUSE_FROM ui_test_headers)

# Without libFuzzer the targets are only compiled, so that they cannot rot.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.cpp)
foreach(source ${fuzzers})
    get_filename_component(target ${source} NAME_WE)
    if(SITEWALK_FUZZ)
        add_executable(${target} ${source})
        target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${target} OBJECT ${source})
    endif()
    target_link_libraries(${target} PRIVATE sitewalk_catalogue sitewalk_html sitewalk_logs sitewalk_net sitewalk_robots sitewalk_sitemap sitewalk_tabular)
endforeach()

set(test_environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/data
    # No test may reach the keyring or the notifications of whoever runs it.
    DBUS_SESSION_BUS_ADDRESS=disabled:
    # glibc then overwrites all freed memory, so that a dangling view gives a wrong result even without the sanitizers.
    GLIBC_TUNABLES=glibc.malloc.perturb=165:glibc.malloc.tcache_count=0)

# Each *_test.cpp is a program, and a CTest test named after its path.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
# These use signals, limits or terminals of POSIX.
set(posix_tests core/project/upgrade end_to_end/measuring end_to_end/project_safety end_to_end/rendering end_to_end/survival
    end_to_end/whole_output)
if(WIN32)
    list(TRANSFORM posix_tests APPEND _test.cpp)
    list(REMOVE_ITEM tests ${posix_tests})
endif()
foreach(source ${tests})
    string(REPLACE "_test.cpp" "" name ${source})
    string(REPLACE "/" "_" target test_${name})
    add_executable(${target} ${source})
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
    sitewalk_use_moc(${target})
    target_link_libraries(${target} PRIVATE test_support)
    if(name MATCHES "^ui/")
        target_link_libraries(${target} PRIVATE sitewalk_window)
        target_precompile_headers(${target} REUSE_FROM ui_test_headers)
    else()
        target_precompile_headers(${target} REUSE_FROM test_headers)
    endif()
    add_test(NAME ${name} COMMAND ${target})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${test_environment}")
endforeach()
target_link_libraries(test_core_mcp_rows PRIVATE sitewalk_mcp)
set_source_files_properties(translations/translations_test.cpp PROPERTIES COMPILE_DEFINITIONS SITEWALK_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
foreach(language cs pl ru)
    add_test(NAME ui/accessibility-${language} COMMAND test_ui_accessibility)
    set_tests_properties(ui/accessibility-${language} PROPERTIES TIMEOUT 600 ENVIRONMENT "${test_environment};SITEWALK_TEST_LANGUAGE=${language}")
endforeach()
