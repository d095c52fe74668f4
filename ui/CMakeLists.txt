sitewalk_headers(ui_headers HEADERS <QApplication> <QComboBox> <QDialog> <QLabel> <QTableView> LINKS Qt6::Widgets)

sitewalk_library(sitewalk_widgets widgets MOC LINKS sitewalk_robots Qt6::Svg Qt6::Widgets)
find_path(SITEWALK_ICONS speedometer2.svg PATHS /usr/share/bootstrap-icons/svg DOC "The SVG files of Bootstrap Icons" REQUIRED)
set(icons
    arrow-left arrow-left-right arrow-repeat arrow-right arrow-right-circle binoculars book box-arrow-up-right braces calendar3
    caret-down-fill caret-up-fill check-circle check-circle-fill check-lg chevron-down chevron-right chevron-up
    clipboard clock-history code-slash dash-circle dash-lg diagram-3 download exclamation-circle
    exclamation-triangle-fill eye eye-slash file-earmark-text files folder2-open funnel funnel-fill globe grid image
    info-circle journal-text layout-three-columns lightning-charge link-45deg list list-check list-ul map pause-fill
    pencil pin-angle pin-angle-fill play-btn play-fill plus-circle robot search shield-check signpost-split sliders
    speedometer2 stars stop-fill stopwatch table three-dots translate type ui-checks universal-access-circle x-circle-fill
    x-lg x-octagon)
list(TRANSFORM icons REPLACE "(.+)" "${SITEWALK_ICONS}/\\1.svg")
qt_add_resources(sitewalk_widgets icons PREFIX /sitewalk/icons BASE ${SITEWALK_ICONS} FILES ${icons})
sitewalk_library(sitewalk_models models MOC LINKS sitewalk_widgets sitewalk_workflow Qt6::Concurrent)
sitewalk_library(sitewalk_manual manual MOC LINKS sitewalk_models sitewalk_reference)
# Two resources, so that an edit of a page does not compile the pictures again.
file(GLOB_RECURSE manual_pages CONFIGURE_DEPENDS ../docs/*.md)
file(GLOB_RECURSE manual_pictures CONFIGURE_DEPENDS ../docs/*.png)
qt_add_resources(sitewalk_manual manual_pages PREFIX /sitewalk/manual BASE ../docs FILES ${manual_pages})
qt_add_resources(sitewalk_manual manual_pictures PREFIX /sitewalk/manual BASE ../docs FILES ${manual_pictures} OPTIONS --no-compress)
sitewalk_library(sitewalk_panels panels MOC LINKS sitewalk_manual)
sitewalk_library(sitewalk_dialogs dialogs MOC LINKS sitewalk_manual)
sitewalk_library(sitewalk_audit_views audit_views MOC LINKS sitewalk_dialogs sitewalk_panels)
sitewalk_library(sitewalk_rehearsal rehearsal MOC LINKS sitewalk_panels)
sitewalk_library(sitewalk_window window MOC LINKS sitewalk_audit_views sitewalk_rehearsal)
qt_add_resources(sitewalk_window icon PREFIX /sitewalk BASE ../resources FILES ../resources/sitewalk.png)
