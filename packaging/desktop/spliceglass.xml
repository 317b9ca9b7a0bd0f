<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spliceglass-project">
    <comment>Spliceglass project</comment>
    <comment xml:lang="es">Proyecto de Spliceglass</comment>
    <comment xml:lang="zh_CN">Spliceglass 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="spliceglass"/>
    <glob pattern="*.spliceglass"/>
    <!-- SQLite's application_id. -->
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="SplG"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
