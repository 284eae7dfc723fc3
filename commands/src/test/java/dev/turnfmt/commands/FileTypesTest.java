package dev.turnfmt.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Source;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileTypesTest {
  private static final FileTypes TYPES =
      FileTypes.of(".py SConstruct").orScriptsOf("python pypy").or(".pyi");

  private static Source file(String name, String text) {
    return Source.of(Path.of("/project", name), text);
  }

  @ParameterizedTest
  @CsvSource({
    "a.py, true",
    "A.PY, true",
    "a.pyi, true",
    "sub/SConstruct, true",
    "sconstruct, false",
    "MySConstruct, false",
    "a.pyc, false",
    "a.py/notes, false"
  })
  void aSuffixIgnoresCaseAndANameMustBeExact(String name, boolean included) {
    assertThat(TYPES.include(file(name, "text\n"))).isEqualTo(included);
  }

  @ParameterizedTest
  @CsvSource({
    "#!/usr/bin/python, true",
    "#!/usr/bin/env python3.12, true",
    "#! /usr/bin/env -S pypy3 -u, true",
    "#!python, true",
    "#!/usr/bin/ipython, false",
    "#!/bin/sh, false",
    "# python, false"
  })
  void aScriptIsKnownByItsFirstLine(String firstLine, boolean included) {
    assertThat(TYPES.include(file("run", firstLine + "\r\npython\r\n"))).isEqualTo(included);
  }

  @Test
  void aToolThatTellsTypesApartGetsEveryFile() {
    assertThat(FileTypes.ANY.include(file("notes", ""))).isTrue();
  }
}
