# Options that every target of the project shares, and the functions that declare targets.

# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Wno-missing-field-initializers)
# GCC 12 raises it falsely on std::optional and std::variant.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
# Qt needs position-independent code, in which GCC otherwise inlines no function that has a name outside its file.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
if(SITEWALK_WERROR)
    add_compile_options(-Werror)
endif()
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_URL_CAST_FROM_STRING QT_NO_FOREACH SITEWALK_VERSION="${PROJECT_VERSION}")

if(WIN32)
    enable_language(RC)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    # A unity batch has more sections than a plain object file can hold.
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-mbig-obj>)
    # Every thread gets the stack that it has on Linux.
    add_link_options(LINKER:--stack,8388608)
    add_library(windows_resources OBJECT packaging/windows/sitewalk.rc)
    set_target_properties(windows_resources PROPERTIES COMPILE_OPTIONS "")
endif()

# Gives a program the icon and the manifest that it needs on Windows.
function(sitewalk_windows_resources target)
    if(WIN32)
        target_link_libraries(${target} PRIVATE windows_resources)
    endif()
endfunction()

# What clang-tidy needs to exist before it can read the sources.
add_custom_target(generated_sources)

function(sitewalk_use_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    add_dependencies(generated_sources ${target}_autogen)
endfunction()

# Parsing Qt takes most of the time to build and to lint, so targets share precompiled headers.
# sitewalk_headers(NAME HEADERS ... LINKS ...) makes a set, which the folder's later targets use.
function(sitewalk_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINKS")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE ${arg_LINKS})
    target_precompile_headers(${name} PRIVATE <algorithm> <chrono> <functional> <map> <memory> <optional> <set> <vector>
        <QCoreApplication> <QDateTime> <QFile> <QHash> <QJsonObject> <QLocale> <QRegularExpression> <QVariant> ${arg_HEADERS})
    add_dependencies(generated_sources ${name})
    set(shared_headers ${name} PARENT_SCOPE)
endfunction()

# A folder is a static library of all its sources. sitewalk_library(NAME FOLDER [MOC] LINKS ...)
function(sitewalk_library name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "MOC" "" "LINKS")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    target_precompile_headers(${name} REUSE_FROM ${shared_headers})
    if(arg_MOC)
        sitewalk_use_moc(${name})
    endif()
endfunction()
