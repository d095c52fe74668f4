sitewalk_headers(core_headers LINKS Qt6::Core)

# A folder may use only those on earlier lines of docs/architecture.md; tests/layers holds that.
sitewalk_library(sitewalk_base base
    LINKS Qt6::Core PkgConfig::Brotli PkgConfig::Icu PkgConfig::XxHash PkgConfig::Zlib PkgConfig::Zstd)
file(GLOB translations CONFIGURE_DEPENDS ../translations/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(sitewalk_base translations PREFIX /sitewalk BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_translations})
include(platform/platform.cmake)
sitewalk_library(sitewalk_url url LINKS sitewalk_platform PkgConfig::Psl)
sitewalk_library(sitewalk_bots bots LINKS sitewalk_url)
qt_add_resources(sitewalk_bots bots PREFIX /sitewalk BASE ../resources FILES ../resources/bots.json)
sitewalk_library(sitewalk_settings settings LINKS sitewalk_bots)
sitewalk_library(sitewalk_model model LINKS sitewalk_settings)

sitewalk_library(sitewalk_rules rules LINKS sitewalk_model PkgConfig::Pcre2)

sitewalk_library(sitewalk_robots robots LINKS sitewalk_model)
sitewalk_library(sitewalk_sitemap sitemap LINKS sitewalk_model)
sitewalk_library(sitewalk_tabular tabular LINKS sitewalk_rules QuaZip::QuaZip)
sitewalk_library(sitewalk_logs logs LINKS sitewalk_model PkgConfig::Archive)
sitewalk_library(sitewalk_html html LINKS sitewalk_model PkgConfig::Gumbo PkgConfig::Pugixml)

sitewalk_library(sitewalk_documents documents LINKS sitewalk_html sitewalk_tabular)
sitewalk_library(sitewalk_engines engines LINKS sitewalk_robots Qt6::Gui)
qt_add_resources(sitewalk_engines ai_assistants PREFIX /sitewalk BASE ../resources FILES ../resources/ai-assistants.json)
sitewalk_library(sitewalk_net net LINKS sitewalk_model Qt6::Network)
sitewalk_library(sitewalk_project project LINKS sitewalk_model Qt6::Sql PkgConfig::Sqlite)

sitewalk_library(sitewalk_browser browser LINKS sitewalk_net)
sitewalk_library(sitewalk_login login LINKS sitewalk_browser sitewalk_html)

sitewalk_library(sitewalk_analysis analysis LINKS sitewalk_engines sitewalk_html Qt6::Concurrent sitewalk_project)
sitewalk_library(sitewalk_crawl crawl MOC LINKS sitewalk_documents sitewalk_engines sitewalk_login sitewalk_sitemap sitewalk_project)

sitewalk_library(sitewalk_measure measure LINKS sitewalk_crawl)
qt_add_resources(sitewalk_measure page_scripts PREFIX /sitewalk BASE measure FILES measure/axe_runner.js measure/speed_probe.js)
qt_add_resources(sitewalk_measure axe_core PREFIX /sitewalk BASE ../resources
    FILES ../resources/axe-core/axe.min.js ../resources/axe-core/gather-internals.js)

sitewalk_library(sitewalk_tables tables LINKS sitewalk_project)
sitewalk_library(sitewalk_search search LINKS sitewalk_html sitewalk_project)
sitewalk_library(sitewalk_audit audit LINKS sitewalk_analysis sitewalk_tables)

# The topics are one library, since each is too small to be worth a batch of its own.
sitewalk_library(sitewalk_topics topics LINKS sitewalk_audit sitewalk_html)
file(GLOB topic_sources CONFIGURE_DEPENDS topics/*/*.cpp topics/*/*.h)
target_sources(sitewalk_topics PRIVATE ${topic_sources})
qt_add_resources(sitewalk_topics structured_data PREFIX /sitewalk BASE ../resources
    FILES ../resources/rich-results.json ../resources/schema-org.json)
sitewalk_library(sitewalk_inspect inspect LINKS sitewalk_audit sitewalk_html sitewalk_net)
sitewalk_library(sitewalk_sources sources LINKS sitewalk_logs sitewalk_net sitewalk_sitemap sitewalk_tables sitewalk_tabular)
sitewalk_library(sitewalk_compare compare LINKS sitewalk_inspect)
sitewalk_library(sitewalk_rehearse rehearse LINKS sitewalk_analysis sitewalk_tables sitewalk_tabular)

sitewalk_library(sitewalk_catalogue catalogue LINKS sitewalk_compare sitewalk_sources sitewalk_topics)
# The list of topics includes topics/NAME/NAME.h of each folder through this header, so a topic costs it one line.
file(GLOB topic_headers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} topics/*/*.h)
set(topic_includes "")
foreach(header ${topic_headers})
    cmake_path(GET header STEM name)
    if(header STREQUAL "topics/${name}/${name}.h")
        string(APPEND topic_includes "#include \"${header}\"\n")
    endif()
endforeach()
file(CONFIGURE OUTPUT catalogue/topic_headers.h CONTENT "${topic_includes}")
target_include_directories(sitewalk_catalogue PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/catalogue)

sitewalk_library(sitewalk_reference reference LINKS sitewalk_catalogue)
sitewalk_library(sitewalk_overview overview LINKS sitewalk_catalogue)
sitewalk_library(sitewalk_export export LINKS sitewalk_overview QuaZip::QuaZip Qt6::Gui)
sitewalk_library(sitewalk_alerts alerts LINKS sitewalk_catalogue PkgConfig::Curl)
sitewalk_library(sitewalk_schedule schedule LINKS sitewalk_alerts Qt6Keychain::Qt6Keychain)
sitewalk_library(sitewalk_workflow workflow MOC LINKS sitewalk_schedule sitewalk_analysis sitewalk_measure sitewalk_export sitewalk_rehearse sitewalk_search)
sitewalk_library(sitewalk_mcp mcp LINKS sitewalk_workflow)
