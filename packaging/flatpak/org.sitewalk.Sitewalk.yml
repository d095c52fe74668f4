# Builds the checkout that it lies in, which is Sitewalk 0.2.0. It has never been built; see docs/installing.md.
id: org.sitewalk.Sitewalk
runtime: org.kde.Platform
runtime-version: '6.10'
sdk: org.kde.Sdk
command: sitewalk

finish-args:
  - --share=network
  - --share=ipc
  - --socket=wayland
  - --socket=fallback-x11
  - --device=dri
  # A project has its log and its lock beside it, so the single file that the portal grants is not enough.
  - --filesystem=home
  - --talk-name=org.freedesktop.Notifications
  - --talk-name=org.freedesktop.secrets

cleanup:
  - /include
  - /lib/cmake
  - /lib/pkgconfig
  - /mkspecs
  - '*.a'
  - '*.la'

modules:
  # The libraries that the runtime lacks. Whoever packages Sitewalk supplies this module; see docs/installing.md.
  - libraries.yml

  - name: sitewalk
    buildsystem: cmake-ninja
    builddir: true
    config-opts:
      - -DCMAKE_BUILD_TYPE=Release
      - -DCMAKE_UNITY_BUILD=ON
      - -DBUILD_TESTING=OFF
      - -DSITEWALK_ICONS=/run/build/sitewalk/bootstrap-icons/icons
    sources:
      - type: git
        path: ../..
        branch: main
      - type: git
        url: https://github.com/twbs/icons.git
        tag: v1.10.3
        dest: bootstrap-icons
