<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sitewalk">
    <comment>Sitewalk project</comment>
    <comment xml:lang="cs">Projekt Sitewalk</comment>
    <comment xml:lang="pl">Projekt Sitewalk</comment>
    <comment xml:lang="ru">Проект Sitewalk</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.sitewalk.Sitewalk"/>
    <glob pattern="*.sitewalk"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="SWLK"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
