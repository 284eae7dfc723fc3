package dev.turnfmt.formatters.builtin.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Availability;
import dev.turnfmt.testkit.FormatterTester;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GoogleJavaFormatIT {
  private final FormatterTester tester = FormatterTester.of("google-java-format");

  @Test
  void keepsImportsAsTheyAre() {
    tester.assertFormats(
        "A.java",
        "import b.B;import a.A;class A{int é;}",
        "import b.B;\nimport a.A;\n\nclass A {\n  int é;\n}\n");
  }

  @Test
  void takesAospInEitherSpelling() {
    for (FormatterTester aosp :
        List.of(tester.withOption("aosp", true), tester.withOption("style", "aosp"))) {
      aosp.assertFormats("A.java", "class A{int a;}", "class A {\n    int a;\n}\n");
    }
    tester.withOption("style", "gnu").assertSkips("A.java", "class A{}", "unavailable");
  }

  @Test
  void formatsJavadocUnlessToldNotTo() {
    String text = "/**\n * Short.\n */\nclass A {}\n";
    tester.assertFormats("A.java", text, "/** Short. */\nclass A {}\n");
    tester.withOption("formatJavadoc", false).assertUnchanged("A.java", text);
  }

  @Test
  void reflowsLongStringsUnlessToldNotTo() {
    String frame = "class A {\n  String s =\n      \"%s\";\n}\n";
    String word = "a".repeat(60);
    String text = frame.formatted(word + " " + word);
    tester.assertFormats("A.java", text, frame.formatted(word + "\"\n          + \" " + word));
    tester.withOption("reflowLongStrings", false).assertUnchanged("A.java", text);
  }

  @Test
  void namesThePlaceOfASyntaxError() {
    tester.assertFails("A.java", "class A { int }", "A.java:1:");
  }

  @Test
  void blamesTheJdkOnlyForNewerSyntax() {
    String text = "import module java.base;\n\nclass A {}\n";
    int running = Runtime.version().feature();
    if (running < 21) {
      tester.assertFails("A.java", text, "parses with the running JDK " + running);
    }
    assertThat(Javac.remarkOnNewerSyntax("class A { int a_b }")).isEmpty();
  }

  @Test
  void namesTheFlagsThatAJvmLacks() {
    Availability availability = Javac.availabilityFor("a", java.sql.Date.class.getModule());
    assertThat(availability.state()).isEqualTo(Availability.State.MISSING);
    assertThat(availability.detail())
        .contains("--add-exports=jdk.compiler/com.sun.tools.javac.parser=java.sql");
  }

  @Test
  void keepsTheContract() {
    tester.assertKeepsContract(
        ".java", Map.of("class A{}", "class A {}\n", "enum B{}", "enum B {}\n"));
  }
}
