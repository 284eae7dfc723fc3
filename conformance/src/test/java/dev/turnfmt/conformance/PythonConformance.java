package dev.turnfmt.conformance;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class PythonConformance {
  private static final String UNTIDY = "a=\"%s\" #%s\nb=1\n";
  private static final String FAULTY = "import os  # %s\nnope(\"%s\")\n";
  private static final String NOTEBOOK =
      """
      {
       "cells": [
        {
         "cell_type": "code",
         "execution_count": null,
         "metadata": {},
         "outputs": [],
         "source": [
          "import os\\n",
          "a='é 日本語'"
         ]
        }
       ],
       "metadata": {"language_info": {"name": "python"}},
       "nbformat": 4,
       "nbformat_minor": 4
      }
      """;

  @TestFactory
  Stream<DynamicTest> ruff() {
    return new Subject("ruff", "ruff", "ruff format --force-exclude \"$@\"")
        .sample(".py", UNTIDY)
        .file("broken.py", "def (\n")
        .witness("book.ipynb", NOTEBOOK)
        .ignoring("ruff.toml", "exclude = ['vendor']\n")
        .setting("pkg/ruff.toml", "[format]\nquote-style = 'single'\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> ruffFix() {
    return new Subject("ruff-fix", "ruff", "ruff check --fix-only --force-exclude \"$@\"")
        .sample(".py", FAULTY)
        .file("all-unused.py", "import os\n")
        .witness("book.ipynb", NOTEBOOK)
        .ignoring("ruff.toml", "fix = true\nexclude = ['vendor']\n")
        .setting("pkg/ruff.toml", "lint.select = ['F821']\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> ruffCheck() {
    return new Subject(
            "ruff-check", "ruff", "ruff check --force-exclude --output-format=pylint \"$@\"")
        .findings("^(?<file>.+?):(?<line>\\d+): \\[(?<rule>[^]]+)]")
        .sample(".py", FAULTY)
        .ignoring("ruff.toml", "exclude = ['vendor']\nlint.select = ['F']\n")
        .setting("pkg/ruff.toml", "lint.select = ['F821']\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> black() {
    return new Subject("black", "black", "black \"$@\"")
        .sample(".py", "a='%s' #%s\nb=1\n")
        .file("broken.py", "def (\n")
        .witness("book.ipynb", NOTEBOOK)
        .ignoring("pyproject.toml", "[tool.black]\nforce-exclude = 'vendor'\n")
        .setting("pkg/pyproject.toml", "[tool.black]\nskip-string-normalization = true\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> isort() {
    return new Subject("isort", "isort", "isort --filter-files \"$@\"")
        .sample(".py", "import pkg\nfrom a import c, b  # %s\nimport os\n")
        .file("skipped.py", "# isort: skip_file\nimport b, a\n")
        .ignoring(".isort.cfg", "[settings]\nskip = vendor\n")
        .setting("pkg/.isort.cfg", "[settings]\nforce_single_line = true\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> flake8() {
    return new Subject("flake8", "flake8", "flake8 \"$@\"")
        .findings("^(?<file>.+?):(?<line>\\d+):\\d+: (?<rule>\\w+)")
        .sample(".py", FAULTY)
        .file("broken.py", "def (\n")
        .ignoring(".flake8", "[flake8]\nexclude = vendor/*\n")
        .setting("pkg/setup.cfg", "[flake8]\nignore = F401\n")
        .tests();
  }
}
