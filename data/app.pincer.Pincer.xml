<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pincer">
    <comment>Pincer Sudoku document</comment>
    <comment xml:lang="de">Pincer-Sudoku-Dokument</comment>
    <comment xml:lang="es">Documento de sudoku de Pincer</comment>
    <sub-class-of type="application/json"/>
    <icon name="app.pincer.Pincer"/>
    <glob pattern="*.pincer"/>
  </mime-type>
</mime-info>
