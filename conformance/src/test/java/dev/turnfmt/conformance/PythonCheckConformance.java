package dev.turnfmt.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.turnfmt.engine.Report;
import dev.turnfmt.testing.RealTools;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class PythonCheckConformance {
  private static final CheckTrial.Tool MYPY = new CheckTrial.Tool("mypy", "mypy", ".py");
  private static final CheckTrial.Tool PYRIGHT = new CheckTrial.Tool("pyright", "pyright", ".py");
  private static final String WRONG = "n: int = 'one'\n";
  private static final String NEEDS_CART = "[project]\ndependencies = ['shop-cart>=1']\n";

  @TestFactory
  Stream<DynamicTest> mypy() {
    return MYPY.inEachVersion(
        trial -> {
          trial.write(
              Map.of(
                  "pyproject.toml",
                  "[tool.mypy]\n"
                      + "files = 'src'\n"
                      + "pretty = true\n"
                      + "junit_xml = 'j.xml'\n"
                      + "linecount_report = 'r'\n",
                  "src/a.py",
                  WRONG + "reveal_type(n)\nimport undeclared\n",
                  "other/b.py",
                  WRONG));
          assertThat(
                  trial.assertAgreesWith(
                      "mypy --no-pretty --show-column-numbers",
                      "(?m)^(?<file>.+):(?<line>\\d+):(?<column>\\d+): error: (?<message>.*)  \\["))
              .map(Report.Finding::rule)
              .contains("assignment");

          trial.project.write("pyproject.toml", "[tool.mypy]\n");
          assertThat(trial.places()).hasSize(3).contains("other/b.py:1 assignment");
          trial.arguments("other");
          assertThat(trial.places()).containsExactly("other/b.py:1 assignment");
          trial.project.write("other/b.py", "def (\n");
          assertThat(trial.places()).containsExactly("other/b.py:1 syntax");

          trial.arguments();
          trial.write(Map.of("other/b.py", "import shop_cart\n", "pyproject.toml", NEEDS_CART));
          trial.assertTellsThePerson("shop-cart is not installed");
          trial.project.write("pyproject.toml", "[tool.mypy\n");
          trial.assertTellsThePerson("pyproject.toml: Expected");
          trial.write(Map.of("other/a.py", "", "pyproject.toml", ""));
          trial.assertTellsThePerson("Duplicate module");
        });
  }

  @TestFactory
  Stream<DynamicTest> pyright() {
    return PYRIGHT.inEachVersion(
        trial -> {
          trial.json("pyrightconfig.json", "{'include': ['src'], 'reportUnusedImport': 'warning'}");
          trial.write(
              Map.of("src/ü a.py", WRONG + "reveal_type(n)\nimport os\n", "other/b.py", WRONG));
          assertThat(
                  trial.assertAgreesWith(
                      "pyright",
                      "(?m)^  (?<file>/.+):(?<line>\\d+):(?<column>\\d+) - (error|warning):"
                          + " (?<message>.*?)( \\(\\w+\\))?$"))
              .allMatch(it -> it.rule().startsWith("report") && !it.message().contains("\n"))
              .extracting(Report.Finding::line, Report.Finding::severity)
              .containsExactlyInAnyOrder(tuple(1, "error"), tuple(3, "warning"));

          trial.json("pyrightconfig.json", "{'include': ['nope']}");
          trial.assertTellsThePerson("it found no file");
          trial.project.write("pyrightconfig.json", "{");
          trial.assertTellsThePerson("could not be parsed");
        });
  }

  @TestFactory
  Stream<DynamicTest> theyTakePackagesFromTheEnvironmentOfTheNearestProject() {
    return Stream.of(MYPY, PYRIGHT)
        .flatMap(
            tool ->
                tool.inNewestVersion(
                    trial -> {
                      trial.write(
                          Map.of(
                              "api/pyproject.toml",
                              NEEDS_CART,
                              "api/a.py",
                              "from shop_cart import total\nn: str = total\n"));
                      trial.project.sh(
                          RealTools.program("python3")
                              + " -m venv --without-pip api/.venv && cd"
                              + " api/.venv/lib/python3.*/site-packages && mkdir shop_cart && echo"
                              + " 'total: int = 1' >shop_cart/__init__.py && touch"
                              + " shop_cart/py.typed");
                      assertThat(trial.places("api/a.py"))
                          .singleElement()
                          .asString()
                          .startsWith("api/a.py:2 ");
                    }));
  }

  @TestFactory
  Stream<DynamicTest> aSettleTellsOfABreakInAnUntouchedFileAndOfNoOldError() {
    return Stream.of(MYPY, PYRIGHT)
        .flatMap(
            tool ->
                tool.inNewestVersion(
                    trial -> {
                      trial.write(
                          Map.of(
                              "old.py",
                              WRONG,
                              "lib.py",
                              "n = 1\n",
                              "app.py",
                              "from lib import n\nm: int = n\n"));
                      assertThat(trial.toldAfterEdit("lib.py", "n = 'one'\n"))
                          .singleElement()
                          .asString()
                          .startsWith("app.py:2 ");
                    }));
  }
}
